<script lang="ts" module>
  const GROUPS = ['newest', 'admins', 'banned'] as const;

  // Kept here, so that the list is still there after a look at someone.
  const query = $state({ name: '', group: 'newest' as (typeof GROUPS)[number] });
</script>

<script lang="ts">
  import { answer, api } from '../api/client';
  import { t } from '../language/words';
  import Choice from '../ui/Choice.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import Rows from '../ui/Rows.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import AdminPage from './AdminPage.svelte';
  import PlayerLink from './PlayerLink.svelte';

  const MOST_LISTED = 50;

  const options = $derived(GROUPS.map((value) => ({ value, label: t(`admin.group.${value}`) })));
  const load = () => answer(api.GET('/api/v1/admin/players', { params: { query: { ...query } } }));
</script>

<AdminPage title={t('admin.players')}>
  <Panel>
    <SearchField label={t('admin.find_player')} bind:sought={query.name} />
    {#if !query.name}
      <Choice label={t('admin.show')} {options} bind:value={query.group} />
    {/if}
    <Loaded {load}>
      {#snippet children(found)}
        {#if found.length}
          <Rows label={t('admin.players')}>
            {#each found as { player, admin, banned } (player.id)}
              <li><PlayerLink {player} {admin} {banned} /></li>
            {/each}
          </Rows>
        {:else}
          <p role="status">{t('admin.nobody')}</p>
        {/if}
        {#if found.length >= MOST_LISTED}
          <Hint>{t('admin.more_by_name')}</Hint>
        {/if}
      {/snippet}
    </Loaded>
  </Panel>
</AdminPage>
