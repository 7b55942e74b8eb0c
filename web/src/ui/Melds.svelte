<!-- A hand laid out in a line: each meld, and then the deadwood. -->
<script lang="ts">
  import { t } from '../language/words';
  import Card from './Card.svelte';
  import { meldName } from './cards';

  const { layout }: { layout: { melds: string[][]; unmelded: string[] } } = $props();

  const groups = $derived(
    [
      ...layout.melds.map((cards) => ({ cards, name: meldName(cards) })),
      { cards: layout.unmelded, name: t('deck.deadwood') },
    ].filter(({ cards }) => cards.length),
  );
  const overlapped = $derived(groups.reduce((sum, { cards }) => sum + cards.length - 1, 0));
</script>

<span class="melds" style:--groups={groups.length} style:--overlapped={overlapped}>
  {#each groups as { cards, name }}
    <span class="group">
      <span class="spoken">{name}:</span>
      {#each cards as card (card)}
        <span class="card"><Card {card} /></span>
      {/each}
    </span>
  {/each}
</span>

<style>
  .melds {
    --step: 0.34;
    /* Not a query container: Chromium can lose boxes when one's contents change, as these do. */
    contain: inline-size;
    position: relative;
    display: flex;
    justify-content: center;
  }

  :global([data-large-cards="true"]) .melds {
    --step: 0.46;
  }

  .group {
    --room: calc(100% - (var(--groups) - 1) * 6px);
    --width: min(72px, 13vh, var(--room) / (var(--groups) + var(--overlapped) * var(--step)));
    display: contents;
  }

  .card {
    flex: none;
    width: var(--width);
  }

  .card + .card {
    margin-left: calc(var(--width) * (var(--step) - 1));
  }

  .group + .group > .spoken + .card {
    margin-left: 6px;
  }
</style>
