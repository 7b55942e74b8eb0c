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
      <p class={line.kind === 'sticker' ? 'sticker' : 'words paper'}>
        <span class="spoken">{conversation.seating?.players[seat].name}:</span>
        {#if line.kind === 'sticker'}
          <Face name={line.content} label={spokenFace(line.content)} size="4.6em" />
        {:else}
          <bdi>{line.content}</bdi>
        {/if}
      </p>
    {/key}
  {/if}
</div>

<style>
  p {
    position: relative;
    transform-origin: 22px var(--towards-seat);
    animation: pop 380ms var(--spring);
  }

  .sticker {
    filter: drop-shadow(0 5px 6px rgb(0 0 0 / 0.5));
    animation:
      pop 380ms var(--spring),
      wag 520ms 380ms 3 ease-in-out;
  }

  .words {
    min-width: 3em;
    max-width: 18em;
    padding: 0.5em 0.85em;
    border-radius: 14px;
    box-shadow: var(--lift);
    font-weight: 700;
    line-height: 1.25;
  }

  /* The tail, which points at the speaker's face. */
  .words::before {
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
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }

  @keyframes wag {
    25% {
      rotate: -8deg;
    }

    75% {
      rotate: 8deg;
    }
  }
</style>
