<script lang="ts">
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import { t } from '../language/words';
  import { freshness } from '../social/freshness';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import WatchTile from './WatchTile.svelte';

  const news = freshness('watch', 5_000);

  async function load() {
    news.follow();
    await openSession();
    return answer(api.GET('/api/v1/watch'));
  }
</script>

<Page title={t('watch.title')} back="#/people">
  <Panel>
    <Loaded {load}>
      {#snippet children(matches)}
        {#if matches.length}
          <Hint>{t('watch.hint')}</Hint>
          <ul aria-label={t('watch.list')}>
            {#each matches as match (match.id)}
              <li><WatchTile {match} /></li>
            {/each}
          </ul>
        {:else}
          <Empty face="popcorn" title={t('watch.none')} message={t('watch.none_hint')}>
            <Button kind="primary" href="#/ranked">{t('leaderboard.play')}</Button>
          </Empty>
        {/if}
      {/snippet}
    </Loaded>
  </Panel>
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 12px;
  }
</style>
