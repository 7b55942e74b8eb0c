<!-- Hint and Undo, which lie on the felt of a practice table. -->
<script lang="ts">
  import type { Hint, Update } from '../api/types';
  import Pointer from '../table/pointer/Pointer.svelte';
  import type { Sitting } from '../table/sitting.svelte';
  import Words from '../table/Words.svelte';
  import Button from '../ui/Button.svelte';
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

  // Asking again in the same position shows the same hint, and does not count twice.
  const showHint = orToast(async () => {
    const asked = position;
    closed = false;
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
    <button type="button" disabled={!ready} onclick={showHint}><Icon name="bulb" />Hint</button>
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
      <div class="paper">
        <p>
          <b><Words phrase={[...advised(hint.move), '.']} /></b>
          <Words phrase={reasoned(hint.reason)} />
        </p>
        <Button kind="quiet" icon="close" aria-label="Close" onclick={() => (closed = true)} />
      </div>
    {/if}
  </div>
  {#if hint}
    <Pointer marks={marksFor(hint.move)} />
  {/if}
{/if}

<style>
  .aid {
    position: absolute;
    top: 42%;
    right: max(6px, 50% - 24rem);
    display: grid;
    gap: 8px;
    translate: 0 -50%;
  }

  .aid button {
    display: grid;
    place-content: center;
    justify-items: center;
    width: 3.9em;
    min-width: var(--target);
    height: 3.9em;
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

  .hint {
    position: absolute;
    top: 6px;
    left: 50%;
    width: min(100% - 12px, 36rem);
    translate: -50%;
  }

  .paper {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 8px 2px 8px 14px;
    border-radius: 16px;
    font-size: 0.95em;
  }

  @media (max-height: 480px) and (orientation: landscape) {
    .aid {
      right: auto;
      left: 6px;
      top: 34%;
    }

    .hint {
      right: 6px;
      left: auto;
      width: 50%;
      translate: none;
    }
  }
</style>
