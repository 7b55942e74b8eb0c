<!-- An item lying on felt, drawn by the same themes as the table. -->
<script lang="ts">
  import Card from '../ui/Card.svelte';
  import Face from '../ui/Face.svelte';
  import { type Item, triedOn } from './items';

  const { item }: { item: Item } = $props();
</script>

<div class="picture" aria-hidden="true" {...triedOn(item)}>
  <div class="felt"></div>
  {#if item.slot === 'felt'}
    <div class="wood"></div>
  {:else if item.slot === 'avatar'}
    <Face name={item.faces?.[0] ?? ''} size="68cqw" framed />
  {:else if item.slot === 'stickers'}
    <div class="stickers">
      {#each item.faces ?? [] as name (name)}
        <Face {name} size="27cqw" />
      {/each}
    </div>
  {:else}
    {#each item.slot === 'face' ? ['QS', '7H'] : [null, null] as card}
      <div class="held"><Card {card} /></div>
    {/each}
  {/if}
</div>

<style>
  .picture {
    /* The lamp stays up in the shop window, even in the dark theme. */
    --dusk: transparent;
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 13px;
    container-type: inline-size;
    isolation: isolate;
  }

  /* One end of a whole table, since a felt keeps its middle plain for the words. */
  .felt {
    position: absolute;
    inset: 0 0 -100% -300%;
    z-index: -1;
    transform-origin: top right;
    scale: 0.5;
  }

  .wood {
    position: absolute;
    inset: auto 0 0;
    height: 11%;
    border-top: 2px solid var(--brass-dark);
  }

  .stickers {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 9cqw 3cqw;
  }

  .held {
    position: absolute;
    width: 56%;
    translate: -26% 1%;
    rotate: -8deg;
  }

  .held + .held {
    translate: 22%;
    rotate: 5deg;
  }
</style>
