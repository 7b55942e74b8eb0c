<!-- Checks the deals of the match that has just ended. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seated, Update } from '../api/types';
  import DealsCheck from './DealsCheck.svelte';
  import { checkMatch } from './finding';

  const { update, players }: { update: Update; players: Seated[] } = $props();

  // Once only: the seating changes again as people leave.
  const checked = untrack(() => checkMatch(update, players));
</script>

{#await checked then finding}
  <DealsCheck {finding} />
{/await}
