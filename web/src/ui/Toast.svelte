<script lang="ts">
  import { toasted } from './toast.svelte';

  // A popover sits in the top layer, so it shows above an open dialog too.
  const raise = (element: HTMLElement) => element.showPopover?.();
</script>

<div role="alert">
  {#if toasted.text}
    {#key toasted.text}
      <p class="paper" popover="manual" {@attach raise}>{toasted.text}</p>
    {/key}
  {/if}
</div>

<style>
  p {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 72px) 0 auto;
    z-index: 1000;
    width: fit-content;
    max-width: min(100vw - 24px, 28rem);
    margin: 0 auto;
    padding: 12px 18px;
    border: 0;
    border-radius: var(--radius);
    font-weight: 700;
    pointer-events: none;
    animation: drop 240ms var(--glide);
  }

  @keyframes drop {
    from {
      translate: 0 -16px;
    }
  }
</style>
