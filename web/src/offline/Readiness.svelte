<!-- One line on whether the game works without a connection. Where it cannot, the children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { reachable } from '../api/reachability.svelte';
  import { standalone } from '../api/standalone';
  import EngineProgress from './EngineProgress.svelte';
  import { engine, retryEngine } from './engine/engine.svelte';
  import { installation } from './installation.svelte';

  const { children }: { children: Snippet } = $props();

  const installed = $derived(installation.stage === 'ready');
</script>

<div role="status">
  {#if engine.stage === 'failed'}
    {#if reachable.server}
      Offline play could not start on this device, so the server plays the bots.
    {:else if standalone}
      The bots could not be loaded.
    {:else}
      The server cannot be reached, and offline play could not start on this device.
    {/if}
    <button type="button" onclick={retryEngine}>Try again</button>
  {:else if !installed && engine.stage === 'starting'}
    <EngineProgress />
  {:else if installed && engine.stage === 'started'}
    {reachable.server || standalone
      ? '✓ Ready to play offline'
      : 'You are offline. The bots are still here.'}
  {:else if installed || (installation.stage === 'downloading' && (reachable.server || standalone))}
    Getting ready for offline play…
  {:else if !reachable.server && !standalone}
    The server cannot be reached.
  {:else}
    {@render children()}
  {/if}
</div>

<style>
  button {
    min-height: var(--target);
    margin-block: -12px;
    padding-inline: 6px;
    font-weight: 700;
    text-decoration: underline;
  }
</style>
