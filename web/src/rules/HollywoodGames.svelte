<!-- Hollywood's three games side by side, with a row for each player. For use on paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../language/words';
  import Icon from '../ui/Icon.svelte';
  import type { Hollywood, Sides } from './standing';

  interface Props extends Sides {
    hollywood: Hollywood;
    /** Closed games show their totals, with bonuses, and a last column sums the games. */
    summed?: boolean;
    player?: Snippet<[seat: number]>;
  }

  const { hollywood, names, seats = [0, 1], summed = false, player }: Props = $props();
</script>

<div>
  <table class={['ledger', { summed }]}>
    <thead>
      <tr>
        <td></td>
        {#each hollywood.games.keys() as index}
          <th scope="col">{t('hollywood.game', { number: index + 1 })}</th>
        {/each}
        {#if summed}
          <th scope="col">{t('score.total')}</th>
        {/if}
      </tr>
    </thead>
    <tbody>
      {#each seats as seat}
        <tr>
          <th scope="row">
            {#if player}
              {@render player(seat)}
            {:else}
              <bdi>{names[seat]}</bdi>
            {/if}
          </th>
          {#each hollywood.games as game}
            <td class={{ won: game.winner === seat }}>
              {summed && game.totals ? game.totals[seat].total : game.scores[seat]}
              {#if game.winner === seat}
                <small><Icon name="check" />{t('hollywood.won')}</small>
              {/if}
            </td>
          {/each}
          {#if summed}
            <td class="sum">{hollywood.totals[seat]}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }

  table {
    table-layout: fixed;
    font-size: min(1em, 6cqw);
  }

  .summed {
    font-size: clamp(12px, 4.7cqw, 1em);
  }

  table tr > :first-child {
    width: 27%;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  table tr > :not(:first-child) {
    width: auto;
    padding-inline: 0;
    border-left: 1px solid var(--line);
    text-align: center;
  }

  tbody td {
    font-size: 1.35em;
    line-height: 1.1;
  }

  .won {
    background: rgb(233 185 73 / 0.2);
    font-weight: 800;
  }

  small {
    display: flex;
    align-items: center;
    justify-content: center;
    color: var(--ink);
    font: 700 max(11px, 0.6em) / 1.2 var(--text);
  }

  small :global(svg) {
    width: 1em;
  }

  .sum {
    font-weight: 800;
  }
</style>
