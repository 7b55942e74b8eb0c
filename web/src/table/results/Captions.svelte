<!-- The names under the melds at a showdown. -->
<script lang="ts">
  import type { Spread } from '../cards/spread';
  import { at } from '../layout/regions';

  const { spread }: { spread: Spread } = $props();
</script>

{#each spread.captions as { text, deadwood, box }}
  <div style={at(box)} style:--card="{spread.cardWidth}px" aria-hidden="true">
    <span class={{ deadwood }}>{text}</span>
  </div>
{/each}

<style>
  div {
    display: flex;
    align-items: center;
    /* A caption that is wider than its cards must not run off the felt. */
    justify-content: flex-end;
    animation: appear 300ms 250ms backwards;
  }

  span {
    margin-inline: auto;
    font-size: clamp(12px, min(var(--card) * 0.27, max(0.75rem, 1.9vmin)), 18px);
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
  }

  .deadwood {
    padding: 0 5px;
    border-radius: 6px;
    background: rgb(0 0 0 / 0.4);
    color: var(--brass-light);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
