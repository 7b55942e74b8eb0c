<!-- "Try it again": the same cards from some position on, against the strongest bot. -->
<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import { pageTitle } from '../api/site.svelte';
  import { t } from '../language/words';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { retryOf } from './analyst';
  import { compared } from './comparison';
  import OtherSeat from './OtherSeat.svelte';
  import { RetryConnection } from './retry-connection';
  import WithStudy from './WithStudy.svelte';

  const { source, id, ...place }: Record<string, string> = $props();

  const [hand, step] = $derived([Number(place.hand), Number(place.step)]);
  const strongest = loadCatalogue().then(({ bots }) => bots[bots.length - 1]);
  let attempt = $state(0);
</script>

<svelte:head><title>{pageTitle(t('review.retry'))}</title></svelte:head>

<WithStudy {source} {id}>
  {#snippet children(study)}
    {const replay = $derived(study.linkTo('replay', hand, step))}
    {const ask = (moves: string[]) => retryOf({ record: study.outline.record, hand, step, moves })}
    {#key attempt}
      <Table connection={new RetryConnection(ask, study.seating, strongest)} resignable={false}>
        {#snippet tools()}
          <Button icon="back" aria-label={t('review.back_to_replay')} href={replay} />
        {/snippet}
        {#snippet overlay({ seat })}
          {#if seat === 1 - (study.ownSeat ?? study.seat)}
            <OtherSeat name={study.nameOf(seat)} />
          {/if}
        {/snippet}
        {#snippet menu()}
          <Button icon="again" onclick={() => attempt++}>{t('review.restart_try')}</Button>
        {/snippet}
        {#snippet afterHand({ seat, sheet })}
          <p class="compared">
            <Sentence phrase={compared(seat, sheet[hand - 1], study.outline.sheet[hand - 1])} />
          </p>
          <ButtonRow>
            <Button onclick={() => attempt++}>{t('review.once_more')}</Button>
            <Button kind="primary" href={replay}>{t('review.back_to_replay')}</Button>
          </ButtonRow>
        {/snippet}
      </Table>
    {/key}
  {/snippet}
</WithStudy>

<style>
  .compared {
    font-size: max(12px, 0.92em);
    line-height: 1.3;
    text-wrap: balance;
  }
</style>
