<!-- Piles of coins, more of them the more is at stake. It is as wide as its container. -->
<script lang="ts">
  const { piles }: { piles: number } = $props();

  /** Each pile's foot and height, in the order that they are added. */
  const PILES = [
    { x: 0, y: 36, coins: 4 },
    { x: -15, y: 30, coins: 6 },
    { x: 15, y: 29, coins: 5 },
    { x: 1, y: 23, coins: 6 },
  ];
  const shown = $derived(PILES.slice(0, piles).toReversed());
</script>

<svg viewBox="-30 -6 60 54" aria-hidden="true">
  {#each shown as { x, y, coins }}
    {#each { length: coins }, level}
      <g transform="translate({x + (level % 3) * 0.7} {y - level * 4})">
        <path d="M-12 0v4a12 5 0 0 0 24 0V0Z" fill="#d9992a" />
        <ellipse rx="12" ry="5" fill="#ffe08a" />
        <ellipse rx="8" ry="3" fill="#f0c25c" stroke="#c58c22" />
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    stroke: #8a5a12;
    stroke-width: 0.8;
  }
</style>
