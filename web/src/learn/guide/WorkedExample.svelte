<!-- Both hands at a showdown, and the sum as the table would show it. -->
<script lang="ts">
  import type { ShowdownReport } from '../../api/types';
  import ScoreArithmetic from '../../rules/ScoreArithmetic.svelte';
  import CardName from '../../ui/CardName.svelte';
  import Melds from '../../ui/Melds.svelte';
  import { KNOCKER } from './examples';
  import Figure from './Figure.svelte';

  const { report }: { report: ShowdownReport } = $props();

  const [yours, theirs] = $derived(report.layouts);
</script>

<Figure>
  <Melds layout={{ ...yours, melds: report.extended_melds }} />
  <p>{yours.deadwood ? `You knock with ${yours.deadwood}` : 'You go gin'}</p>
  <Melds layout={theirs} />
  <p>
    {#if report.layoffs.length}
      They lay off
      {#each report.layoffs as { card } (card)}
        <CardName {card} />{' '}
      {/each}
      and have {theirs.deadwood} left
    {:else}
      They have {theirs.deadwood}
    {/if}
  </p>
</Figure>
<div>
  <b>{report.winner === KNOCKER ? 'You score' : 'They score'}</b>
  <ScoreArithmetic {report} seat={KNOCKER} />
</div>

<style>
  div {
    display: grid;
    gap: 4px;
    text-align: center;
  }
</style>
