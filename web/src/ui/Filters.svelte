<!-- Choices that narrow a list. Their options explain them, so the legends are only spoken. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 8px 14px;
    font-size: 0.92rem;
  }

  div :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
