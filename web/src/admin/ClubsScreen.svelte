<script lang="ts">
  import { answer, api } from '../api/client';
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import { toast } from '../ui/toast.svelte';
  import AdminPage from './AdminPage.svelte';
  import PlayerLink from './PlayerLink.svelte';

  const MOST_LISTED = 50;

  let name = $state('');
  let closing = $state.raw<Schemas['ClubFile'] | null>(null);
  let changes = $state(0);

  function load() {
    void changes;
    return answer(api.GET('/api/v1/admin/clubs', { params: { query: { name } } }));
  }

  async function close({ id, name }: Schemas['ClubFile']) {
    const params = { path: { club_id: id } };
    await answer(api.DELETE('/api/v1/admin/clubs/{club_id}', { params }));
    toast(t('admin.club_closed', { name }));
    changes++;
  }
</script>

<AdminPage title={t('admin.clubs')}>
  <Panel><SearchField label={t('admin.find_club')} bind:sought={name} /></Panel>
  <Loaded {load}>
    {#snippet children(clubs)}
      {#each clubs as club (club.id)}
        <Panel title={club.name}>
          {#if club.about}
            <p dir="auto">{club.about}</p>
          {/if}
          <Hint>{t('admin.club_size', { count: club.members })}</Hint>
          {#each club.organisers as player (player.id)}
            <PlayerLink {player} />
          {/each}
          <Button icon="warning" onclick={() => (closing = club)}>{t('admin.close_club')}</Button>
        </Panel>
      {:else}
        <Panel><p role="status">{t('admin.no_clubs')}</p></Panel>
      {/each}
      {#if clubs.length >= MOST_LISTED}
        <Panel><Hint>{t('admin.more_by_name')}</Hint></Panel>
      {/if}
    {/snippet}
  </Loaded>
</AdminPage>

{#if closing}
  {const club = $derived(closing)}
  <Confirm
    title={t('admin.close_club')}
    message={t('admin.close_club_why', { name: club.name })}
    label={t('admin.close_for_ever')}
    act={() => close(club)}
    onclose={() => (closing = null)}
  />
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
