<!-- "Try it again": the same cards from some position on, against the strongest bot. -->
<script lang="ts">
  import { pageTitle } from '../api/site.svelte';
  import { t } from '../language/words';
  import Sentence from '../ui/Sentence.svelte';
  import { retryOf } from './analyst';
  import { compared } from './comparison';
  import OtherSeat from './OtherSeat.svelte';
  import RetryTable from './RetryTable.svelte';
  import WithStudy from './WithStudy.svelte';

  const { source, id, ...place }: Record<string, string> = $props();

  const [hand, step] = $derived([Number(place.hand), Number(place.step)]);
</script>

<svelte:head><title>{pageTitle(t('review.retry'))}</title></svelte:head>

<WithStudy {source} {id}>
  {#snippet children(study)}
    {const { record, sheet: played } = $derived(study.outline)}
    <RetryTable
      begin={() => (moves) => retryOf({ record, hand, step, moves })}
      seating={study.seating}
      back={{ href: study.linkTo('replay', hand, step), label: t('review.back_to_replay') }}
    >
      {#snippet overlay({ seat })}
        {#if seat === 1 - (study.ownSeat ?? study.seat)}
          <OtherSeat name={study.nameOf(seat)} />
        {/if}
      {/snippet}
      {#snippet remark({ seat, sheet })}
        <p class="compared">
          <Sentence phrase={compared(seat, sheet[hand - 1], played[hand - 1])} />
        </p>
      {/snippet}
    </RetryTable>
  {/snippet}
</WithStudy>

<style>
  .compared {
    font-size: max(12px, 0.92em);
    line-height: 1.3;
    text-wrap: balance;
  }
</style>
