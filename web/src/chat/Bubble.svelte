<!-- What a seat has just said. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { t } from '../language/words';
  import Face from '../ui/Face.svelte';
  import { faceName } from '../ui/face-names';
  import type { Conversation } from './conversation.svelte';
  import { textOf } from './words';

  const { conversation, seat }: { conversation: Conversation; seat: number } = $props();

  const { showing } = $derived(conversation.bubbles);
  const line = $derived(showing?.seat === seat ? showing : null);

  // Long text may lie over the piles, so a tap puts it away. It is still in the chat.
  const dismissable = (bubble: HTMLElement) =>
    on(bubble, 'click', () => conversation.bubbles.next());
</script>

<div role="log">
  {#if line}
    {#key line.id}
      <p class={['paper', line.kind]} {@attach dismissable}>
        <span class="spoken">{t('chat.speaker', { name: conversation.nameAt(seat) })}</span>
        {#if line.kind === 'sticker'}
          <Face name={line.content} label={faceName(line.content)} size="var(--sticker)" />
        {:else}
          <bdi>{textOf(line)}</bdi>
        {/if}
      </p>
    {/key}
  {/if}
</div>

<style>
  p {
    --sticker: 3.8em;
    position: relative;
    min-width: 3em;
    width: max-content;
    max-width: min(26em, 100vw - 24px);
    padding: 0.5em 0.85em;
    border-radius: 14px;
    box-shadow: var(--lift);
    font-weight: 700;
    line-height: 1.25;
    overflow-wrap: anywhere;
    transform-origin: 22px var(--towards-seat);
    animation: pop 380ms var(--spring);
  }

  .text {
    pointer-events: auto;
  }

  .sticker {
    padding: 0.35em;
  }

  .sticker :global(img) {
    animation: wag 560ms 200ms 3 ease-in-out;
  }

  /* The tail, which points at the speaker's face. */
  p::before {
    position: absolute;
    top: var(--towards-seat);
    left: 22px;
    padding: 6px;
    border-radius: 2px;
    background: inherit;
    content: "";
    rotate: 45deg;
    translate: -50% -50%;
  }

  /* On its side, a phone has the piles just below the seats. */
  @media (max-height: 480px) {
    p {
      --sticker: 2.6em;
      max-width: 62vw;
      font-size: 0.9em;
    }
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }

  @keyframes wag {
    25% {
      rotate: -12deg;
      scale: 1.25;
    }

    75% {
      rotate: 12deg;
      scale: 1.25;
    }
  }
</style>
