<!-- Buttons that share a line, for as long as they fit on one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  div > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.7em;
  }
</style>
