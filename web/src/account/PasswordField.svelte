<script lang="ts">
  import Button from '../ui/Button.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    label?: string;
    /** One that is being chosen, which a password manager may offer to make up. */
    fresh?: boolean;
    value: string;
    error?: string;
  }

  let { label = 'Password', fresh = false, value = $bindable(), error }: Props = $props();

  const purpose = $derived(fresh ? 'new-password' : 'current-password');
  let showing = $state(false);
</script>

<div>
  <TextField
    {label}
    name={purpose}
    type={showing ? 'text' : 'password'}
    autocomplete={purpose}
    autocapitalize="none"
    spellcheck={false}
    maxlength={200}
    required
    hint={fresh ? 'At least 8 characters.' : undefined}
    {error}
    bind:value
  />
  <Button kind="quiet" onclick={() => (showing = !showing)}>
    {showing ? 'Hide' : 'Show'}<span class="spoken">&nbsp;what is typed</span>
  </Button>
</div>

<style>
  div {
    position: relative;
  }

  div :global(input) {
    padding-right: 4.5rem;
  }

  /* Level with the input, which lies below a line of label. */
  div > :global(button) {
    position: absolute;
    top: calc(1.4rem + 6px);
    right: 2px;
    padding-inline: 12px;
    color: var(--accent);
  }
</style>
