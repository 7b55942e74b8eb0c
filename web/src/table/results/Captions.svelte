<!-- The names under the melds at a showdown. -->
<script lang="ts">
  import { at } from '../cards/regions';
  import type { Spread } from '../cards/spread';

  const { spread }: { spread: Spread } = $props();
</script>

{#each spread.captions as { text, deadwood, box }}
  <div style={at(box)} aria-hidden="true"><span class={{ deadwood }}>{text}</span></div>
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    animation: appear 300ms 250ms backwards;
  }

  span {
    font-size: clamp(0.75rem, 1.9vmin, 0.95rem);
    font-weight: 700;
    line-height: 18px;
    white-space: nowrap;
  }

  .deadwood {
    padding: 0 5px;
    border-radius: 6px;
    background: rgb(0 0 0 / 0.4);
    color: var(--brass-light);
  }

  /* Under a single card the caption is the wider, and must not run off the felt. */
  @media (max-width: 520px) {
    div:has(.deadwood) {
      justify-content: flex-end;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
