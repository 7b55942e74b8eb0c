<!-- Whether the answer was right, the best move with its reason, and what that did for the player. -->
<script lang="ts">
  import { advised, played, reasoned } from '../coach/words';
  import { numberOf, signed, TENTHS } from '../language/formats';
  import { t } from '../language/words';
  import { ratingText } from '../ui/ratings';
  import Sentence from '../ui/Sentence.svelte';
  import { answers } from './answers.svelte';
  import type { Setting } from './attempt.svelte';
  import type { Verdict } from './questions';
  import { ratingOf, streakOf } from './standing';

  const { setting, verdict }: { setting: Setting; verdict: Verdict } = $props();

  const { puzzle, day, daily } = $derived(setting);
  const { solved, best, cost } = $derived(verdict);
  const outcome = $derived(verdict.played === best ? 'right' : solved ? 'sound' : 'wrong');
  const standing = $derived(ratingOf(answers()));
  const rated = $derived(
    standing.counted.find((each) => each.puzzle === puzzle.id && each.day === day),
  );
  const note = $derived.by(() => {
    if (daily) return t('puzzles.streak', { days: streakOf(answers(), day).length });
    if (rated) {
      return t('puzzles.rated', { rating: ratingText(standing), change: signed(rated.change) });
    }
    return puzzle.played && !solved ? t('puzzles.comes_back') : '';
  });
</script>

<header>
  <h2 class={{ solved }}>{t(`puzzles.outcome.${outcome}`)}</h2>
  <small>{note}</small>
</header>
{#if outcome === 'wrong'}
  <p>
    <Sentence phrase={played(verdict.played)} />
    {t('puzzles.cost', { cost: numberOf(cost, TENTHS) })}
  </p>
{/if}
<p>
  {#if outcome !== 'right'}
    {t('puzzles.best')}
  {/if}
  <b><Sentence phrase={advised(best, verdict.played)} /></b>
  <Sentence phrase={reasoned(verdict)} />
</p>
{#if puzzle.played && puzzle.played !== verdict.played}
  <p class="then">{t('puzzles.in_match')} <Sentence phrase={played(puzzle.played)} /></p>
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
    margin-bottom: 2px;
  }

  h2 {
    color: var(--bad);
    font-size: 1.25em;
  }

  .solved {
    color: var(--good);
  }

  small,
  .then {
    color: var(--ink-soft);
    font-size: 0.95em;
  }
</style>
