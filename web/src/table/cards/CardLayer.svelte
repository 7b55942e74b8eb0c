<!-- All the cards, as a picture. What can be pressed or read aloud lies over it. -->
<script lang="ts">
  import { tempo } from '../../settings/settings.svelte';
  import type { Placement } from './placements';
  import TravellingCard from './TravellingCard.svelte';

  interface Props {
    placements: Placement[];
    /** When this changes, the cards appear in their new places without travelling. */
    snap: unknown;
  }

  const { placements, snap }: Props = $props();
</script>

<div aria-hidden="true" style:--travel="{420 * Math.max(0.6, tempo())}ms">
  {#key snap}
    {#each placements as placement (placement.id)}
      <TravellingCard {placement} />
    {/each}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    isolation: isolate;
    pointer-events: none;
  }
</style>
