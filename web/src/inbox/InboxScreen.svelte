<script lang="ts">
  import { openSession } from '../api/session.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import InboxRow from './InboxRow.svelte';
  import { inbox, loadInbox } from './inbox.svelte';
  import PushSettings from './PushSettings.svelte';

  const FIRST_SHOWN = 8;

  let showingAll = $state(false);
  const notices = $derived(inbox.notices ?? []);
  const count = $derived(showingAll ? notices.length : FIRST_SHOWN);
</script>

<Page title={t('inbox.title')}>
  <Panel>
    <Loaded load={() => openSession().then(loadInbox)}>
      {#if notices.length}
        <ul>
          {#each notices.slice(0, count) as notice (notice.id)}
            <InboxRow {notice} />
          {/each}
        </ul>
        {#if notices.length > count}
          <Button onclick={() => (showingAll = true)}>{t('inbox.show_all')}</Button>
        {/if}
      {:else}
        <Empty face="shushing-face" title={t('inbox.empty')} message={t('inbox.empty_hint')} />
      {/if}
    </Loaded>
  </Panel>
  <PushSettings />
</Page>

<style>
  ul {
    margin: -8px 0;
  }
</style>
