<!-- What a seat has just said. -->
<script lang="ts">
  import Face from '../../ui/Face.svelte';
  import { spokenFace } from '../../ui/FaceGrid.svelte';
  import type { Conversation } from './conversation.svelte';

  const { conversation, seat }: { conversation: Conversation; seat: number } = $props();

  const line = $derived(conversation.bubbles[seat]);
</script>

<div role="log">
  {#if line}
    {#key line.id}
      <p class={['paper', line.kind]}>
        <span class="spoken">{conversation.seating?.players[seat].name}:</span>
        {#if line.kind === 'sticker'}
          <Face name={line.content} label={spokenFace(line.content)} size="var(--sticker)" />
        {:else}
          <bdi>{line.content}</bdi>
        {/if}
      </p>
    {/key}
  {/if}
</div>

<style>
  p {
    --sticker: 3.8em;
    --lines: 3;
    position: relative;
    min-width: 3em;
    max-width: 18em;
    padding: 0.5em 0.85em;
    border-radius: 14px;
    box-shadow: var(--lift);
    font-weight: 700;
    line-height: 1.25;
    transform-origin: 22px var(--towards-seat);
    animation: pop 380ms var(--spring);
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

  /* The rest of a long message is in the chat. The cards matter more. */
  bdi {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }

  /* On its side, a phone has the piles just below the seats. */
  @media (max-height: 480px) {
    p {
      --sticker: 2.6em;
      --lines: 1;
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
