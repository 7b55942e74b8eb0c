<!-- A card named in running text: a small tile to the eye, its full name to a screen reader. -->
<script lang="ts">
  import { rankLabel, spokenName, suitName } from './cards';
  import { SIGNS } from './pips';

  const { card }: { card: string } = $props();
</script>

<span class="tile" role="img" aria-label={spokenName(card)} style:color="var(--{suitName(card)})">
  {rankLabel(card)}
  <svg viewBox="-50 -50 100 100" aria-hidden="true"><path d={SIGNS[card[1]]} /></svg>
</span>

<style>
  .tile {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    padding: 0 0.3em;
    border-radius: 0.28em;
    background: var(--card-paper);
    box-shadow: 0 0 0 1px rgb(60 40 10 / 0.3);
    font: 700 1.05em / 1.25 var(--card-font);
    text-shadow: none;
  }

  svg {
    width: 0.78em;
    fill: currentColor;
  }
</style>
