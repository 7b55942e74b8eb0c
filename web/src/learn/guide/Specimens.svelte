<!-- A few cards, or groups of cards, side by side and each with its name. Null is face down. -->
<script lang="ts">
  import Card from '../../ui/Card.svelte';
  import Figure from './Figure.svelte';

  const { groups }: { groups: [name: string, cards: (string | null)[]][] } = $props();
</script>

<Figure>
  <div class="row">
    {#each groups as [name, cards] (name)}
      <figure>
        <div class="cards">
          {#each cards as card}
            <span><Card {card} /></span>
          {/each}
        </div>
        <figcaption>{name}</figcaption>
      </figure>
    {/each}
  </div>
</Figure>

<style>
  .row {
    --width: clamp(50px, 15vw, 68px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px clamp(14px, 4vw, 32px);
  }

  figure {
    display: grid;
    justify-items: center;
    gap: 6px;
  }

  .cards {
    display: flex;
  }

  span {
    width: var(--width);
  }

  span + span {
    margin-left: calc(var(--width) * -0.54);
  }
</style>
