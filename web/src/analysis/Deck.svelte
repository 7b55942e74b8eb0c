<!-- The 52 cards: a row for each suit or, where a finger needs the room, two. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RANKS, SUITS } from '../ui/cards';

  const { cell }: { cell: Snippet<[card: string]> } = $props();
</script>

<div class="deck">
  {#each SUITS as suit}
    <ul>
      {#each RANKS as rank}
        <li>{@render cell(rank + suit)}</li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  .deck {
    container-type: inline-size;
    display: grid;
    gap: 7px;
  }

  ul {
    --columns: 7;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px;
    font-size: min(100cqw / var(--columns) * 0.41, 1.4rem);
  }

  li {
    display: grid;
  }

  /* The cell is the card. */
  li :global(.tile) {
    gap: 0.06em;
    letter-spacing: -0.07em;
    padding: 0;
    background: none;
    box-shadow: none;
  }

  @container (min-width: 470px) {
    ul {
      --columns: 13;
    }
  }
</style>
