<!-- A leaderboard's rows. Your own stays in sight, however far down it is. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import StandingRow from './StandingRow.svelte';

  const { board, by }: { board: Schemas['Leaderboard']; by: 'rating' | 'streak' } = $props();

  const isOwn = (standing: Schemas['Standing']) => standing.player.id === board.you?.player.id;
  const rows = $derived(
    board.you && !board.standings.some(isOwn) ? [...board.standings, board.you] : board.standings,
  );
  const summary = $derived(
    board.you
      ? t('leaderboard.your_place', { rank: board.you.rank, count: board.players })
      : t('leaderboard.players', { count: board.players }),
  );
</script>

<div>
  <p>
    <span>{summary}</span>
    <span>{by === 'rating' ? t('profile.rating') : t('statistic.best_streak')}</span>
  </p>
  <ol aria-label={t('leaderboard.standings')}>
    {#each rows as standing (standing.player.id)}
      <li class={{ own: isOwn(standing) }}>
        <StandingRow {standing} {by} own={isOwn(standing)} />
      </li>
    {/each}
  </ol>
</div>

<style>
  p {
    display: flex;
    justify-content: space-between;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: 0.82rem;
    font-weight: 700;
  }

  ol {
    margin: 6px -8px 0;
  }

  /* So that the keyboard's focus is never hidden behind the pinned row. */
  li > :global(a) {
    scroll-margin: 80px;
  }

  .own {
    position: sticky;
    bottom: 0;
    padding: 4px 0 max(4px, env(safe-area-inset-bottom));
    background: var(--paper);
  }
</style>
