<!-- One line on whether the game works without a connection. Where it cannot, the children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import EngineProgress from './EngineProgress.svelte';
  import { engine } from './engine/engine.svelte';
  import { installation } from './installation.svelte';
  import { reach } from './reach.svelte';
  import { standalone } from './standalone';

  const { children }: { children: Snippet } = $props();

  const ready = $derived(installation.stage === 'ready');
</script>

<div role="status">
  {#if !ready && engine.stage === 'starting'}
    <EngineProgress />
  {:else if !reach.server && !standalone}
    {ready ? 'You are offline. The bots are still here.' : 'The server cannot be reached.'}
  {:else if ready}
    ✓ Ready to play offline
  {:else if installation.stage === 'downloading'}
    Getting ready for offline play…
  {:else}
    {@render children()}
  {/if}
</div>
