<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends HTMLTextareaAttributes {
    label: string;
    value: string;
    hint?: string;
    error?: string;
  }

  let { label, value = $bindable(), hint, error, rows = 4, ...rest }: Props = $props();
  const id = $props.id();
</script>

<Field {id} {label} {hint} {error}>
  <textarea
    {id}
    {rows}
    aria-describedby="{id}-note"
    aria-invalid={Boolean(error)}
    bind:value
    {...rest}
  ></textarea>
</Field>

<style>
  textarea {
    padding: 10px 14px;
    font: inherit;
    resize: vertical;
  }
</style>
