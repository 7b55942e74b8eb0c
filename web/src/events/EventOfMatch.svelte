<!-- The way back from a table, which knows only its own match. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';

  const { match }: { match: string } = $props();
  const goOn = goFromHere();

  async function load() {
    const params = { path: { match_id: match } };
    const { id } = await answer(api.GET('/api/v1/matches/{match_id}/event', { params }));
    goOn(`/event/${id}`, { replace: true });
  }
</script>

<Page title={t('event.one')} back="#/events">
  <Panel>
    <Loaded {load}><p role="status">{t('common.one_moment')}</p></Loaded>
  </Panel>
</Page>
