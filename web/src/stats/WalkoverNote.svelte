<!-- On the final screen, why a ranked win left the rating where it was. -->
<script lang="ts">
  import type { Seating, Update } from '../api/types';
  import Hint from '../ui/Hint.svelte';

  const { update, seating }: { update: Update; seating: Seating } = $props();

  const walkover = $derived.by(() => {
    const { seat, result, sheet } = update;
    if (seat === null || result?.winner !== seat || sheet.length) return false;
    return seating.players[seat].rating_change === 0 && seating.players[1 - seat].provisional;
  });
</script>

{#if walkover}
  <Hint
    >A new player left before a hand was finished, so your rating and streak stay the same.</Hint
  >
{/if}
