<!-- Cards on a patch of felt, set into the page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="felt">{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 12px 10px 10px;
    border-radius: var(--radius);
    font-size: 0.9rem;
    font-weight: 700;
    text-align: center;
  }
</style>
