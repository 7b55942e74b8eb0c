<!-- The score in the largest figures that fit, with a row for each game. -->
<script lang="ts">
  import { t } from '../../language/words';
  import { entryOf } from '../../rules/standing';
  import Icon from '../../ui/Icon.svelte';
  import type { Names, Sums } from '../sheets';

  const { names, sums }: { names: Names; sums: Sums } = $props();

  const { hollywood, scores, sheet } = $derived(sums);
  const long = $derived(names.some(({ length }) => length > 9));
</script>

<div>
  <table class={{ hollywood }} aria-label={t('pad.scoreboard')}>
    <thead>
      <tr>
        {#if hollywood}
          <td class="game"></td>
        {/if}
        {#each names as name}
          <th scope="col" class={{ long }}><bdi>{name}</bdi></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each hollywood?.games ?? [] as game, index}
        <tr>
          <th scope="row" class="game">{t('hollywood.game', { number: index + 1 })}</th>
          {#each game.scores as score, seat}
            <td class={{ won: game.winner === seat, closed: game.winner !== null }}>
              {score}
              {#if game.winner === seat}
                <small><Icon name="check" /><span class="spoken">{t('hollywood.won')}</span></small>
              {:else if entryOf(game, sheet.length)?.seat === seat}
                <small>+{sheet[sheet.length - 1].points}</small>
              {/if}
            </td>
          {/each}
        </tr>
      {:else}
        <tr>
          {#each scores as score}
            <td>{score}</td>
          {/each}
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
    width: 100%;
    border-collapse: collapse;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    line-height: 1.05;
    text-align: center;
    table-layout: fixed;
  }

  th {
    padding: 0 4px 2px;
    font: 700 min(2rem, 7.5cqw) / 1.15 var(--display);
    overflow-wrap: anywhere;
  }

  .long {
    font-size: min(1.5rem, 6cqw);
  }

  .hollywood .long {
    font-size: min(1.5rem, 5.2cqw);
  }

  td {
    position: relative;
    padding: 0;
    font-size: min(8rem, 25cqw, 24vh);
    white-space: nowrap;
  }

  tr > * + * {
    border-left: 2px solid;
  }

  .hollywood tbody tr {
    border-top: 1px solid;
  }

  .hollywood td {
    font-size: min(4.5rem, 13.5cqw, 12vh);
  }

  .game {
    width: 21%;
    padding: 0;
    font: 700 min(1.3rem, 5.2cqw) / 1.1 var(--text);
    text-align: left;
  }

  small {
    margin-left: -0.4em;
    font-size: 0.38em;
  }

  .closed:not(.won) {
    font-weight: 500;
  }

  @media print {
    div {
      width: 9cm;
      margin-inline: auto;
    }
  }

  @media screen {
    .won {
      border-color: var(--ink);
      background: var(--accent);
      color: var(--on-accent);
    }
  }
</style>
