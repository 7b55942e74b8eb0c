<!-- What the opponent just did and what to do now, on the felt and for a screen reader. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seated, Update } from '../../api/types';
  import { at, type Regions } from '../cards/regions';
  import Words from '../Words.svelte';
  import { cutResult, lastTurn, prompt, spoken, stockWarning } from '../words';

  interface Props {
    update: Update;
    players: Seated[];
    regions: Regions;
    cut: { cards: string[]; update: Update } | null;
    visible: boolean;
    /** The buttons. */
    children: Snippet;
  }

  const { update, players, regions, cut, visible, children }: Props = $props();

  const note = $derived(lastTurn(update, players));
  const next = $derived(cut ? cutResult(cut.cards, cut.update, players) : prompt(update, players));
  const ownTurn = $derived(update.seat !== null && update.hand?.turn === update.seat);

  // The opponent's turn is read out once, whole, when it is over.
  const announcement = $derived.by(() => {
    if (!visible) return '';
    if (cut || update.own?.drawn) return spoken(next);
    if (update.seat === null) return spoken(note);
    if (!ownTurn || !update.hand) return '';
    return [spoken(note), stockWarning(update.hand), spoken(next)].filter(Boolean).join('. ');
  });
</script>

<p class="spoken" role="status">{announcement}</p>

{#if visible}
  <div class="note" style={at(regions.note)}>
    {#if note.length}
      <p><Words phrase={note} /></p>
    {/if}
  </div>
  <div class="prompt" style={at(regions.prompt)}>
    <p class={{ 'own-turn': ownTurn || cut }}><Words phrase={next} /></p>
    <div class="buttons">{@render children()}</div>
  </div>
{/if}

<style>
  .note,
  .prompt {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    text-align: center;
    text-wrap: balance;
    pointer-events: none;
  }

  .note p {
    padding: 4px 14px;
    border-radius: 16px;
    background: rgb(0 0 0 / 0.26);
    font-size: clamp(0.9rem, 2.1vmin, 1.15rem);
  }

  .prompt {
    gap: 7px;
  }

  .prompt p {
    color: var(--cream-soft);
    font: 600 clamp(1.05rem, 2.7vmin, 1.5rem) / 1.25 var(--display);
  }

  .prompt .own-turn {
    color: var(--brass-light);
    text-shadow: 0 1px 3px rgb(0 0 0 / 0.45);
  }

  .buttons {
    display: flex;
    gap: 10px;
    height: 46px;
    font-size: 1.05rem;
    pointer-events: auto;
  }

  .buttons > :global(button) {
    min-width: 88px;
  }
</style>
