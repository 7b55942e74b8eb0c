<!-- Small print, on paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p>{@render children()}</p>

<style>
  p {
    color: var(--ink-soft);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
