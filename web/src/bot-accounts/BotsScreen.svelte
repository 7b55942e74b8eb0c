<!-- Players' bots: those to challenge now, and their leaderboard. -->
<script lang="ts">
  import { numberOf } from '../language/formats';
  import { t } from '../language/words';
  import MeetButtons from '../social/MeetButtons.svelte';
  import { botRating, botRecord } from '../stats/bot-figures';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import Rows from '../ui/Rows.svelte';
  import { ratingText } from '../ui/ratings';
  import BotLink from './BotLink.svelte';
  import { loadBots } from './requests';
</script>

<Page title={t('bots.title')} back="#/people">
  {#snippet actions()}
    <Button href="#/my-bots">{t('bots.own')}</Button>
  {/snippet}
  <Loaded load={loadBots}>
    {#snippet children({ online, leaderboard })}
      <Panel title={t('bots.online')}>
        <Hint>{t('bots.about')}</Hint>
        {#if online.length}
          <Rows label={t('bots.online')}>
            {#each online as bot (bot.player.id)}
              {const { player } = $derived(bot)}
              <li class="ready">
                <BotLink {player} detail={botRating(bot)} />
                <MeetButtons
                  person={{ player, status: 'online', may_challenge: true, following: false }}
                />
              </li>
            {/each}
          </Rows>
        {:else}
          <Empty face="robot" title={t('bots.none_online')} message={t('bots.none_online_hint')} />
        {/if}
      </Panel>
      <Panel title={t('bots.leaderboard')}>
        {#if leaderboard.length}
          <Rows label={t('bots.leaderboard')}>
            {#each leaderboard as bot, place (bot.player.id)}
              <li>
                <span class="rank">{numberOf(place + 1)}</span>
                <BotLink player={bot.player} detail={botRecord(bot)} />
                <b>{ratingText(bot)}</b>
              </li>
            {/each}
          </Rows>
        {:else}
          <p>{t('bots.leaderboard_empty')}</p>
        {/if}
        <Hint>{t('bots.leaderboard_note')}</Hint>
      </Panel>
    {/snippet}
  </Loaded>
</Page>

<style>
  /* With large text, the button moves to a line of its own. */
  .ready {
    flex-wrap: wrap;
    justify-content: end;
  }

  .ready > :global(.button) {
    padding-inline: 0.75em;
    font-size: 0.9rem;
  }

  .rank {
    flex: none;
    min-width: 1em;
    color: var(--ink-soft);
    font: 700 0.95rem var(--display);
  }

  b {
    flex: none;
    font: 700 1.15rem var(--display);
  }
</style>
