<!-- All the cards, as a picture. What can be pressed or read aloud lies over it. -->
<script lang="ts">
  import { tempo } from '../../settings/settings.svelte';
  import type { Placement } from './placements';
  import TravellingCard from './TravellingCard.svelte';

  interface Props {
    placements: Placement[];
    /** By piece, the backs that are not this player's own. */
    backs: Map<number, string>;
    /** When this changes, the cards appear in their new places without travelling. */
    snap: unknown;
  }

  const { placements, backs, snap }: Props = $props();

  // A dragged card passes over the buttons. At rest, focus rings must show over the cards.
  const dragging = $derived(placements.some(({ dragged }) => dragged));

  function arriveAtOnce(layer: HTMLElement) {
    void snap;
    for (const journey of layer.getAnimations({ subtree: true })) journey.finish();
  }
</script>

<div
  aria-hidden="true"
  style:z-index={dragging ? 1 : null}
  style:--travel="{420 * Math.max(0.6, tempo())}ms"
  {@attach arriveAtOnce}
>
  {#each placements as placement (placement.id)}
    <TravellingCard {placement} back={backs.get(placement.id)} />
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    isolation: isolate;
    pointer-events: none;
  }
</style>
