<!-- A ruled list, on paper. Its children are the items. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<ul aria-label={label}>
  {@render children()}
</ul>

<style>
  ul > :global(li) {
    display: flex;
    align-items: center;
    gap: 6px 8px;
    padding: 8px 0;
    line-height: 1.25;
  }

  ul > :global(li + li) {
    border-top: 1px solid var(--line);
  }
</style>
