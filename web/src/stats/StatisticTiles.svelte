<!-- A player's figures, wherever they were summed. -->
<script lang="ts">
  import type { Schemas } from '../api/types';

  const { statistics }: { statistics: Schemas['Statistics'] } = $props();

  const figures = $derived({
    Matches: statistics.matches.toLocaleString(),
    'Win rate': statistics.win_rate?.toLocaleString(undefined, { style: 'percent' }),
    Streak: statistics.streak,
    'Best streak': statistics.best_streak,
    Hands: statistics.hands.toLocaleString(),
    Gins: statistics.gins.toLocaleString(),
    Undercuts: statistics.undercuts.toLocaleString(),
    'Points per hand': statistics.points_per_hand?.toFixed(1),
  });
</script>

<dl>
  {#each Object.entries(figures) as [name, figure] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{figure ?? '–'}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: clamp(4px, 1.2vw, 10px);
    margin: 0;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: clamp(8px, 2vw, 14px) 2px;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    text-align: center;
  }

  dt {
    color: var(--ink-soft);
    font-size: clamp(0.75rem, 2.4vw, 0.9rem);
    line-height: 1.15;
  }

  dd {
    margin: 0;
    font: 700 clamp(1.25rem, 5vw, 1.8rem) / 1.3 var(--display);
  }
</style>
