<!-- A player's figures, wherever they were summed. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import { numberOf, percentOf, TENTHS } from '../language/formats';
  import { t } from '../language/words';

  const { statistics }: { statistics: Schemas['Statistics'] } = $props();

  const FIGURES = [
    'matches',
    'win_rate',
    'streak',
    'best_streak',
    'hands',
    'gins',
    'undercuts',
    'points_per_hand',
  ] as const;

  function written(name: (typeof FIGURES)[number]) {
    const figure = statistics[name];
    if (figure === null) return '–';
    if (name === 'win_rate') return percentOf(figure);
    return numberOf(figure, name === 'points_per_hand' ? TENTHS : undefined);
  }
</script>

<dl>
  {#each FIGURES as name (name)}
    <div>
      <dt>{t(`statistic.${name}`)}</dt>
      <dd>{written(name)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    /* Four in a row, or two where the words are too large for that. */
    grid-template-columns: repeat(auto-fit, minmax(clamp(22%, (17.5rem - 100%) * 999, 45%), 1fr));
    gap: clamp(4px, 1.2vw, 10px);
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
    font: 700 clamp(1.25rem, 5vw, 1.8rem) / 1.3 var(--display);
  }
</style>
