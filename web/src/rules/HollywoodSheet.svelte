<!-- A score sheet with a column for each of Hollywood's games. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../language/words';
  import Icon from '../ui/Icon.svelte';
  import {
    entryOf,
    type Hollywood,
    type Sides,
    type Standing,
    scoresAfter,
    whyNoHands,
  } from './standing';

  interface Props extends Required<Sides> {
    standing: Standing;
    hollywood: Hollywood;
    /** The indexes of the hands to show. */
    shown: number[];
    heading: Snippet<[index: number]>;
  }

  const { standing, hollywood, names, seats, shown, heading }: Props = $props();

  const { games } = $derived(hollywood);
  const order = $derived({ first: names[seats[0]], second: names[seats[1]] });
</script>

{#snippet pair(scores: number[], marked?: number | null)}
  {const [left, right] = $derived(seats.map((seat) => scores[seat]))}
  <span aria-hidden="true">
    <span class={{ marked: marked === seats[0] }}>{left}</span>–<wbr><span
      class={{ marked: marked === seats[1] }}
      >{right}</span
    >
  </span>
  <span class="spoken">{t('hollywood.pair', { ...order, left, right })}</span>
{/snippet}

<div>
  <table class="ledger">
    <caption>
      {t('hollywood.order', { ...order, target: standing.rules.target })}
    </caption>
    <thead>
      <tr>
        <th scope="col">{t('score.hand')}</th>
        {#each games.keys() as index}
          <th scope="col">{t('hollywood.game', { number: index + 1 })}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as index}
        {const { winner, points } = $derived(standing.sheet[index])}
        <tr>
          <th scope="row">
            {@render heading(index)}
            {#if winner !== null}
              <small><bdi>{names[winner]}</bdi> <b>+{points}</b></small>
            {/if}
          </th>
          {#each games as game}
            {const entry = $derived(entryOf(game, index + 1))}
            {const closed = $derived(game.entries.some((one) => one.closes && one.hand <= index))}
            <td class={{ closed }}>
              {#if entry}
                {@render pair(scoresAfter(game, index + 1), entry.seat)}
              {/if}
              {#if entry?.closes}
                <small class="won"><Icon name="check" />{t('hollywood.won')}</small>
              {/if}
            </td>
          {/each}
        </tr>
      {:else}
        <tr>
          <td class="empty" colspan="4">{whyNoHands(standing)}</td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t('hollywood.with_bonuses')}</th>
        {#each games as { scores, totals, winner }}
          <td>
            {@render pair(totals?.map(({ total }) => total) ?? scores, winner)}
            <small>
              {winner === null
                ? t('hollywood.open')
                : t('hollywood.winner', { name: names[winner] })}
            </small>
          </td>
        {/each}
      </tr>
      <tr>
        <th scope="row">{t('score.total')}</th>
        <td class="sum" colspan="3">{@render pair(hollywood.totals)}</td>
      </tr>
    </tfoot>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }

  /* Three pairs of three figures must fit, whatever the size of the text. */
  table {
    table-layout: fixed;
    font-size: min(1em, 5.1cqw);
  }

  caption {
    padding-bottom: 4px;
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }

  table :is(th, td) {
    position: relative;
    padding-inline: 2px;
    overflow-wrap: anywhere;
  }

  table th:first-child {
    width: 26.5%;
    padding-left: 0;
  }

  table :is(th, td):not(:first-child) {
    width: 24.5%;
    border-left: 1px solid var(--line);
    font-size: 1em;
    text-align: center;
    white-space: normal;
  }

  /* The text's figures are the narrower. */
  table td {
    font-family: var(--text);
    font-weight: 500;
  }

  .marked {
    color: var(--accent);
    font-weight: 800;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font: 600 max(12px, 0.8em) / 1.15 var(--text);
  }

  b,
  .won {
    color: var(--good);
  }

  .won {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .closed {
    background: repeating-linear-gradient(135deg, transparent 0 6px, var(--line) 6px 7px);
  }

  tfoot tr + tr > * {
    border-top: 1px solid var(--line);
  }

  table tr td.sum:last-child {
    font-size: 1.4em;
    font-weight: 800;
  }
</style>
