<!-- On a bot account's profile, in place of a person's ratings. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { t } from '../language/words';
  import { pathTo } from '../social/people';
  import Button from '../ui/Button.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import { ratingText } from '../ui/ratings';
  import { botRecord } from './bot-figures';

  const { id }: { id: string } = $props();
</script>

<Panel title={t('bots.rating')}>
  <Loaded load={() => answer(api.GET('/api/v1/bots/{player_id}', pathTo(id)))}>
    {#snippet children(bot)}
      {#if bot.rating === null}
        <Hint>{t('bots.unrated')}</Hint>
      {:else}
        <p><b>{ratingText(bot)}</b> {botRecord(bot)}</p>
      {/if}
    {/snippet}
  </Loaded>
  <Button href="#/bots">{t('bots.leaderboard')}</Button>
</Panel>

<style>
  b {
    margin-right: 8px;
    font: 700 1.7rem var(--display);
  }
</style>
