<!-- Tells a player who is looking elsewhere that it is their turn: in the tab, and with a chime. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Update } from '../api/types';
  import { settings } from '../settings/settings.svelte';
  import { sound } from './sounds';

  const { update }: { update: Update } = $props();

  const ownTurn = $derived(update.seat !== null && update.hand?.turn === update.seat);

  $effect(() => {
    if (ownTurn) untrack(() => sound('turn'));
  });
</script>

<svelte:head>
  <title>{ownTurn && settings.tabSign ? '● Your turn' : 'Gin Rummy'} · Knockwood</title>
</svelte:head>
