<!-- Hint and Undo, which lie on the felt of a practice table. -->
<script lang="ts">
  import type { Hint, Update } from '../api/types';
  import Pointer from '../table/pointer/Pointer.svelte';
  import type { Sitting } from '../table/sitting.svelte';
  import Words from '../table/Words.svelte';
  import Icon from '../ui/Icon.svelte';
  import { orToast } from '../ui/toast.svelte';
  import { advised, marksFor, reasoned } from './words';

  interface Props {
    sitting: Sitting;
    update: Update;
    ask: (seq: number) => Promise<Hint | null>;
  }

  const { sitting, update, ask }: Props = $props();

  let given = $state.raw<{ hint: Hint | null; position: string } | null>(null);
  let closed = $state(false);

  const position = $derived(JSON.stringify([update.hand?.number, update.hand?.history]));
  const ready = $derived(sitting.attentive && update.hand?.turn === update.seat);
  const hint = $derived(given?.position === position && !closed ? given.hint : null);

  // Pressing again in the same position hides or shows the same hint, and does not count twice.
  const toggleHint = orToast(async () => {
    const asked = position;
    closed = hint !== null;
    if (given?.position === asked) return;
    given = { hint: null, position: asked };
    try {
      given = { hint: await ask(update.seq), position: asked };
    } finally {
      if (!given.hint) given = null;
    }
  });
</script>

{#if update.stage === 'playing' && update.hand}
  <div class="aid">
    <button type="button" disabled={!ready} aria-expanded={hint !== null} onclick={toggleHint}>
      <Icon name="bulb" />Hint
    </button>
    <button
      type="button"
      disabled={!ready || !update.can_undo}
      onclick={() => sitting.play('undo')}
    >
      <Icon name="undo" />Undo
    </button>
  </div>
  <div class="hint" role="status" aria-label="Hint">
    {#if hint}
      <p class="paper">
        <b><Words phrase={[...advised(hint.move), '.']} /></b>
        <Words phrase={reasoned(hint.reason)} />
      </p>
    {/if}
  </div>
  {#if hint}
    <Pointer marks={marksFor(hint.move)} />
  {/if}
{/if}

<style>
  .aid {
    position: absolute;
    top: 8px;
    right: 8px;
    display: grid;
    gap: 6px;
  }

  .aid button {
    display: grid;
    place-content: center;
    justify-items: center;
    width: 3.9em;
    min-width: var(--target);
    height: 3.6em;
    min-height: var(--target);
    border-radius: var(--radius);
    background: var(--shade);
    box-shadow: inset 0 0 0 1px rgb(255 240 200 / 0.3);
    font-size: 0.78em;
    font-weight: 700;
    transition: opacity 200ms;
  }

  .aid button:disabled {
    opacity: 0.45;
    cursor: default;
  }

  .aid [aria-expanded="true"] {
    background: var(--brass);
    color: var(--on-brass);
  }

  .hint {
    position: absolute;
    top: 8px;
    right: calc(3em + 14px);
    max-width: min(100% - 3em - 20px, 23rem);
  }

  .paper {
    padding: 8px 12px;
    border-radius: 14px;
    font-size: 0.93em;
  }

  @media (min-width: 700px) and (min-height: 620px) {
    .aid {
      margin: 16px;
    }

    .hint {
      margin: 16px 20px;
    }
  }

  @media (max-height: 480px) and (orientation: landscape) {
    .hint {
      max-width: 44%;
    }

    :global(body:has(.hint .paper) .prompt > p) {
      visibility: hidden;
    }
  }

  /* On a phone the hint lies over the table's own words, and would leave half of them showing. */
  @media (max-width: 699px), (max-height: 619px) {
    :global(body:has(.hint .paper) .note) {
      visibility: hidden;
    }
  }
</style>
