<!-- Every legal move, best first. Each opens to give its reason. -->
<script lang="ts">
  import { advised, reasoned } from '../coach/words';
  import { numberOf, signed, TENTHS } from '../language/formats';
  import { t } from '../language/words';
  import Hint from '../ui/Hint.svelte';
  import Icon from '../ui/Icon.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import type { Analysis } from './questions';

  const { moves, hollywood }: { moves: Analysis['moves']; hollywood?: boolean } = $props();

  /** A row of a table ends in no full stop. */
  const heading = (move: string) =>
    advised(move).map((part) => (typeof part === 'string' ? part.replace(/\.$/, '') : part));
</script>

<div>
  <p class="columns heading" aria-hidden="true">
    <span></span>
    <span>{t('board.points')}</span>
    <span>{t('board.win')}</span>
  </p>
  <ol aria-label={t('board.moves')}>
    {#each moves as each, index (each.move)}
      <li>
        <details open={index === 0}>
          <summary class="columns">
            <span>
              <b><Sentence phrase={heading(each.move)} /></b>
              {#if each.cost === 0}
                <small>{t(index ? 'board.about_as_good' : 'review.grade.best')}</small>
              {/if}
            </span>
            <span><i class="spoken">{t('board.points')}</i> {signed(each.points, TENTHS)}</span>
            <span>
              <i class="spoken">{t('board.win')}</i>
              {numberOf(each.win_chance, { style: 'percent', ...TENTHS })}
            </span>
            <Icon name="down" />
          </summary>
          <p class="reason"><Sentence phrase={reasoned(each)} /></p>
        </details>
      </li>
    {/each}
  </ol>
</div>
<p class="spoken" role="status"><Sentence phrase={advised(moves[0].move)} /></p>
<Hint>{t(hollywood ? 'board.figures_in_hollywood' : 'board.figures')}</Hint>

<style>
  div {
    container-type: inline-size;
    margin-top: -12px;
  }

  li {
    border-top: 1px solid var(--line);
  }

  li:first-child {
    border-radius: var(--radius);
    border-color: transparent;
    background: var(--paper-raised);
    box-shadow: 0 0 0 2px var(--good);
  }

  li:nth-child(2) {
    margin-top: 3px;
    border: 0;
  }

  .columns {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.1em 3.7em 1em;
    gap: 2px 4px;
    align-items: center;
    padding: 4px 4px 4px 8px;
    font-variant-numeric: tabular-nums;
  }

  .columns > span:not(:first-child) {
    justify-self: end;
    white-space: nowrap;
  }

  .heading {
    color: var(--ink-soft);
    font-weight: 700;
  }

  summary {
    border-radius: var(--radius);
    line-height: 1.25;
  }

  summary > :global(svg) {
    width: 1em;
    color: var(--ink-soft);
  }

  small {
    display: block;
    color: var(--good);
    font-weight: 700;
  }

  .reason {
    padding: 0 8px 10px;
    line-height: 1.45;
  }

  /* With large text, a move has a line to itself. */
  @container (max-width: 16em) {
    .columns > :first-child {
      grid-column: 1 / -1;
    }

    .columns > :nth-child(2) {
      grid-column: 2;
    }
  }
</style>
