<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    hint?: string;
    error?: string;
  }

  let { label, value = $bindable(), hint, error, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <input {id} aria-describedby="{id}-note" aria-invalid={Boolean(error)} bind:value {...rest}>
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

  input {
    width: 100%;
    min-height: 48px;
    padding: 0 14px;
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
