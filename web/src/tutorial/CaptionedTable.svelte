<!-- The real table, with a strip of its own below it so that a caption never covers a card. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Update } from '../api/types';
  import { spoken, worded } from '../language/words';
  import Pointer from '../table/pointer/Pointer.svelte';
  import Table from '../table/Table.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { fitText } from '../ui/text-size.svelte';
  import type { Playback } from './playback.svelte';

  interface Props {
    playback: Playback;
    label: string;
    /** The player makes no moves, and the controls need a line to themselves. */
    watching?: boolean;
    controls: Snippet;
    finalActions?: Snippet;
  }

  const { playback, label, watching = false, controls, finalActions: actions }: Props = $props();

  const { step, moving, strays } = $derived(playback);
  const { key, params } = $derived(strays && step.nudge ? step.nudge : step.caption);
  const words = $derived(worded(key, params));
  // A script that ends with the match leaves one thing to press: the way to the final score.
  const move = $derived(playback.atEnd && !watching ? 'finish' : step.move);
  let dealt = $state(false);
  let finished = $state(false);

  function follow(update: Update) {
    if (update.hand) dealt = true;
    playback.shown(update);
  }

  function finish() {
    finished = true;
  }

  onMount(() => playback.start());
</script>

<div class={['with-strip wood', { watching }]}>
  <div class={['table', { showdown: playback.update.showdown && !finished }]}>
    <Table connection={playback} locked={watching} resignable={false} captioned>
      {#snippet overlay(update)}
        <span {@attach () => follow(update)}></span>
      {/snippet}
      {#snippet finalActions()}
        <span hidden {@attach finish}></span>
        {@render actions?.()}
      {/snippet}
    </Table>
  </div>
  {#if !finished}
    <section class={['paper', { strayed: strays }]} aria-label={label}>
      <!-- Empty at first, since a screen reader announces only what changes. -->
      <p class="spoken" role="status">
        {#key strays}
          {dealt ? spoken(words) : ''}
        {/key}
      </p>
      {#key `${playback.index} ${strays}`}
        <div class="caption" aria-hidden="true" {@attach fitText}>
          <p><Sentence phrase={words} /></p>
        </div>
      {/key}
      <div class="controls">{@render controls()}</div>
    </section>
    {#if !moving}
      {#key step}
        <Pointer marks={step.marks} {move} leading={!watching} />
      {/key}
    {/if}
  {/if}
</div>

<style>
  /* The pointer says what to press, so the piles do not beckon, nor does a button that is dead. */
  .table :global(button[data-pile]::after),
  .watching :global(.button[data-move="ready"]) {
    display: none;
  }

  /* Room for the longest caption, so that the cards stay put. */
  section {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    width: min(100% - 12px, 60rem);
    height: min(5.75rem, 23dvh);
    padding: 4px 10px 2px 14px;
  }

  .strayed {
    background: var(--paper-sunk);
    box-shadow: 0 0 0 4px var(--brass);
  }

  .caption {
    display: grid;
    align-content: center;
    font-weight: 600;
    line-height: 1.3;
    animation: appear 250ms;
  }

  .controls {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-left: 8px;
    font-size: min(1rem, max(16px, 5vmin));
  }

  .watching .controls {
    width: min(40vw, 22rem);
  }

  @media (max-width: 560px) {
    .watching section {
      grid-template: minmax(0, 1fr) 50px / minmax(0, 1fr);
      height: min(4.25rem + 56px, 25dvh);
    }

    .watching .controls {
      width: auto;
      margin: 0 0 4px -4px;
    }
  }

  /* Two open hands need the room, so the near rail gives way to the caption. */
  @media (max-height: 620px) and (orientation: portrait) {
    .showdown {
      margin-bottom: -58px;
    }

    .showdown :global(.rail.near) {
      visibility: hidden;
    }
  }

  @media (min-width: 700px) and (min-height: 620px) {
    section {
      height: 5.25rem;
      margin-bottom: 12px;
      padding-inline: 24px 18px;
    }

    .caption {
      font-size: 1.3rem;
    }
  }

  @media (max-height: 480px) and (orientation: landscape) {
    section {
      height: min(3.5rem, 22dvh);
      margin-block: 4px;
    }
  }

  @keyframes appear {
    from {
      translate: 0 6px;
    }
  }
</style>
