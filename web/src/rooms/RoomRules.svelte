<script lang="ts">
  import { summaryOf } from '../rules/summary';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();
</script>

<ul>
  <li>
    <b>Rules.</b> {summaryOf(room.rules)}{room.rules.open_pile ? ' The discards are open.' : ''}
  </li>
  <li>
    {#if room.clocked}
      <b>Turn clock.</b> It starts once both players are at the table.
    {:else}
      <b>No clock.</b> Leave and come back whenever you like.
    {/if}
  </li>
  <li><b>Unrated.</b> Ratings stay as they are.</li>
</ul>

<style>
  ul {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-size: 0.95rem;
    list-style: none;
  }

  b {
    color: var(--ink);
  }
</style>
