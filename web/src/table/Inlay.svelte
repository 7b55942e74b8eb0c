<!-- What is printed on the felt: tree rings around the piles, and a place for the discards. -->
<script lang="ts">
  import { at, boxAround, type Regions } from './layout/regions';

  const { regions, piles }: { regions: Regions; piles: boolean } = $props();

  const { stock, pile } = $derived(regions);
</script>

<div
  class="rings"
  style:--centre="{(stock.x + pile.x) / 2}px {stock.y}px"
  style:--ring="{stock.width * 0.42}px"
></div>
{#if piles}
  <div class="outline" style={at(boxAround(pile))}></div>
{/if}

<style>
  .rings {
    position: absolute;
    inset: 0;
    background: repeating-radial-gradient(
      circle at var(--centre),
      transparent 0 calc(var(--ring) - 2.5px),
      rgb(255 236 170 / 0.075) calc(var(--ring) - 1.5px) calc(var(--ring) - 1px),
      transparent var(--ring)
    );
    mask: radial-gradient(
      circle at var(--centre),
      #000 calc(var(--ring) * 3),
      transparent calc(var(--ring) * 8)
    );
    will-change: transform;
  }

  .outline {
    border: 2px solid rgb(255 240 200 / 0.22);
    border-radius: 8% / 5.7%;
    background: rgb(0 0 0 / 0.1);
  }
</style>
