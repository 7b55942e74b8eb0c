<!-- The real table at any position of a record, with the coach's word on the move that came next. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { messageOf } from '../api/client';
  import type { Review } from '../api/types';
  import { rewrite } from '../browser/router.svelte';
  import { marksFor } from '../coach/words';
  import { t } from '../language/words';
  import Pointer from '../table/pointer/Pointer.svelte';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import { fitText } from '../ui/text-size.svelte';
  import Remark from './Remark.svelte';
  import { Replay } from './replay.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import type { Study } from './study.svelte';

  const { study, hand, step }: { study: Study; hand: number; step: number } = $props();

  const replay = untrack(() => new Replay(study, hand, step));
  const last = replay.places.length - 1;

  let review = $state.raw<Review | null>(null);
  let withheld = $state.raw<unknown>(null);
  let sharing = $state(false);

  const place = $derived(replay.place);
  const moves = $derived(study.outline.hands[place.hand - 1].moves);
  const decision = $derived(
    review?.decisions.find(({ hand, step }) => hand === place.hand && step === place.step),
  );
  const ownMistake = $derived(decision?.reason && decision.seat === study.seat ? decision : null);

  onMount(() => {
    study.review().then(
      (loaded) => (review = loaded),
      (error) => (withheld = error),
    );
  });
  $effect(() => void replay.show());
  $effect(() => rewrite(study.linkTo('replay', place.hand, place.step)));

  function key({ key, target, altKey, metaKey }: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const taken = target instanceof Element && target.closest('dialog, input');
    if (by && !taken && !altKey && !metaKey) replay.seek(replay.index + by);
  }
</script>

<svelte:window onkeydown={key} />

<div class="with-strip wood">
  <div>
    <Table connection={replay} locked resignable={false}>
      {#snippet tools()}
        <Button
          kind={study.bothHands ? 'primary' : 'plain'}
          icon="eye"
          aria-label={t('review.both_hands')}
          aria-pressed={study.bothHands}
          onclick={() => (study.bothHands = !study.bothHands)}
        />
      {/snippet}
      {#snippet menu(_update, close)}
        <Button icon="search" href={replay.analysisLink}>{t('review.analyse')}</Button>
        <Button
          icon="sort"
          onclick={() => {
            study.seat = 1 - study.seat;
            close();
          }}
        >
          {t('review.other_seat')}
        </Button>
      {/snippet}
    </Table>
  </div>
  <section class={['paper', { ended: place.step === moves }]} aria-label={t('review.replay')}>
    <div class="remark" role="status" {@attach fitText}>
      {#if decision}
        <Remark {study} {decision} />
      {:else if place.step === moves}
        <p>{t('review.end_of_hand', place)}</p>
      {:else if withheld}
        <p>{messageOf(withheld)}</p>
      {:else}
        <p>{t(review ? 'review.only_move' : 'review.looking')}</p>
      {/if}
    </div>
    <div class="controls">
      <input
        type="range"
        aria-label={t('review.position')}
        aria-valuetext={t('review.position_spoken', { ...place, moves })}
        max={last}
        value={replay.index}
        oninput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
      >
      <small>{t('review.hand', place)}</small>
      <Button icon="search" aria-label={t('review.analyse')} href={replay.analysisLink} />
      <Button icon="share" aria-label={t('review.share')} onclick={() => (sharing = true)} />
      <div class="buttons">
        <Button href={study.link}>{t('review.title')}</Button>
        <Button
          icon="back"
          aria-label={t('review.previous')}
          onclick={() => replay.seek(replay.index - 1)}
        />
        <Button
          icon="next"
          aria-label={t('review.next')}
          onclick={() => replay.seek(replay.index + 1)}
        />
        <Button
          kind={ownMistake ? 'primary' : 'plain'}
          disabled={replay.retryStep === undefined}
          onclick={() => (location.href = study.linkTo('retry', place.hand, replay.retryStep ?? 0))}
        >
          {t('review.retry')}
        </Button>
      </div>
    </div>
  </section>
  {#if ownMistake}
    <Pointer marks={marksFor(ownMistake.best)} />
  {/if}
</div>

{#if sharing}
  <ShareDialog {study} {place} onclose={() => (sharing = false)} />
{/if}

<style>
  /* Room for most remarks, so that the cards stay put. A longer one takes what it needs. */
  section {
    display: grid;
    grid-template: minmax(6.1em, auto) auto / minmax(0, 1fr);
    padding: 6px 10px 9px;
    /* Large text grows only as far as leaves a table above it. */
    font-size: min(0.9rem, max(16px, 4.6vmin));
  }

  .remark {
    display: grid;
    align-content: safe center;
    max-height: 40dvh;
    padding: 2px 0 2px 2px;
    overflow-y: auto;
    line-height: 1.3;
  }

  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2em auto auto;
    gap: 6px;
    align-items: center;
    align-self: center;
    font-size: min(1em, max(14.4px, 4.2vmin));
  }

  input {
    height: 30px;
    margin: 0;
    accent-color: var(--accent);
    outline-offset: -3px;
    cursor: pointer;
  }

  small {
    color: var(--ink-soft);
    text-align: right;
  }

  .buttons {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: 6px;
  }

  /* Two open hands need the room, and there is no move left to remark on. */
  @media (max-width: 599px) {
    .ended {
      grid-template-rows: 0 auto;
    }
  }

  @media (min-width: 600px) {
    section {
      grid-template: minmax(5.6em, auto) / minmax(0, 1fr) min(21rem, 52%);
      gap: 16px;
      padding-inline: 14px;
      font-size: min(0.9rem, max(14.4px, 4.2vmin));
    }
  }

  @media (min-width: 900px) and (min-height: 620px) {
    section {
      margin-bottom: 12px;
      font-size: 1.05rem;
    }
  }
</style>
