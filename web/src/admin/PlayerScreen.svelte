<script lang="ts">
  import type { Schemas } from '../api/types';
  import { dayOf, numberOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import PlayerHeading from '../ui/PlayerHeading.svelte';
  import AdminPage from './AdminPage.svelte';
  import Facts from './Facts.svelte';
  import PlayerActions from './PlayerActions.svelte';
  import Reports from './Reports.svelte';
  import { playerFile } from './requests';
  import Standing from './Standing.svelte';

  const { id }: { id: string } = $props();

  let changes = $state(0);

  function load() {
    void changes;
    return playerFile(id);
  }

  function factsOf(file: Schemas['PlayerFile']) {
    const facts = [
      { name: t('admin.first_came'), value: dayOf(file.created_at) },
      { name: t('admin.last_came'), value: file.came_at ? dayOf(file.came_at) : '–' },
      { name: t('admin.matches'), value: numberOf(file.matches) },
      { name: t('admin.reports'), value: numberOf(file.reports) },
    ];
    if (file.invitation === null) return facts;
    return [
      ...facts,
      { name: t('admin.came_by'), value: file.invitation || t('admin.unlabelled') },
    ];
  }
</script>

<AdminPage title={t('admin.player')} back="#/admin/players">
  <Loaded {load}>
    {#snippet children(file)}
      <PlayerHeading player={file.player}>
        <Standing
          guest={file.player.guest && !file.player.owner}
          admin={file.admin}
          banned={file.banned}
        />
      </PlayerHeading>
      <Panel>
        <PlayerActions {file} onchanged={() => changes++} />
        <Facts facts={factsOf(file)} />
        <Button icon="person" href="#/player/{id}">{t('profile.title')}</Button>
      </Panel>
      {#if file.reports}
        <Reports query={{ player_id: id }} />
      {/if}
    {/snippet}
  </Loaded>
</AdminPage>
