<!-- What a match paid, above the final screen's buttons. -->
<script lang="ts">
  import Coins from './Coins.svelte';
  import { loadEntries } from './wallet';

  /** `stake` is the fee that was paid to sit down, if there was one. */
  const { match, stake }: { match: string; stake: number } = $props();
</script>

<div role="status" aria-label="Coins from this match">
  {#await loadEntries({ match }) then entries}
    {#each entries.toReversed() as { id, description, amount } (id)}
      <p>
        {description} <span><Coins {amount} change /></span>
      </p>
    {:else}
      {#if stake}
        <p>Fee lost <Coins amount={-stake} change /></p>
      {:else}
        <p>No coins from this match</p>
      {/if}
    {/each}
  {:catch}
    <p>Your wallet will show what this match paid.</p>
  {/await}
</div>

<style>
  div {
    align-content: center;
    min-height: 2.2em;
    padding: 6px 12px;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font-size: 0.95em;
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: 10px;
  }

  span {
    color: var(--good);
  }
</style>
