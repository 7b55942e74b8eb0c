<!-- A label, the control that has this `id`, and under it a hint or what is wrong. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    id: string;
    label: string;
    hint?: string;
    error?: string;
    children: Snippet;
  }

  const { id, label, hint, error, children }: Props = $props();
</script>

<div>
  <label for={id}>{label}</label>
  {@render children()}
  <small class={{ error }} id="{id}-note" aria-live="polite">{error || hint}</small>
</div>

<style>
  div {
    display: grid;
    gap: 4px;
  }

  label {
    font-weight: 700;
  }

  label + :global(*) {
    width: 100%;
    border: 1.5px solid var(--ink-soft);
    border-radius: var(--radius);
    background: var(--paper-raised);
    color: var(--ink);
  }

  small {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  .error {
    color: var(--bad);
    font-weight: 700;
  }
</style>
