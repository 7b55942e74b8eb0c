<!-- A headed part of the guide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, level, children }: { title: string; level: number; children: Snippet } = $props();
</script>

<section>
  <svelte:element this={`h${level}`} class="title">{title}</svelte:element>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  section:not(:first-child) {
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }

  .title {
    font-size: 1.25rem;
  }

  section :global(:is(ol, ul)) {
    display: grid;
    gap: 6px;
    padding-left: 1.3em;
    list-style: revert;
  }
</style>
