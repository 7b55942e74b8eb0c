<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    hint?: string;
    error?: string;
  }

  let { label, value = $bindable(), hint, error, ...rest }: Props = $props();
  const id = $props.id();
</script>

<Field {id} {label} {hint} {error}>
  <input {id} aria-describedby="{id}-note" aria-invalid={Boolean(error)} bind:value {...rest}>
</Field>

<style>
  input {
    min-height: 48px;
    padding: 0 14px;
  }
</style>
