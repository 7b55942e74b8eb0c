<!-- One of many names, which are the same in every language. For use on paper. -->
<script lang="ts">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    options: { value: string; label: string }[];
    value: string;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<Field {id} {label}>
  <select {id} required translate="no" bind:value>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</Field>

<style>
  select {
    min-width: 0;
    height: max(48px, 2.4em);
    padding: 0 10px;
  }
</style>
