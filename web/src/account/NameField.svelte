<script lang="ts">
  import TextField from '../ui/TextField.svelte';
  import { access } from './access.svelte';

  const { error, hint }: { error?: string; hint?: string } = $props();
</script>

<TextField
  label="Name"
  name="username"
  autocomplete="username"
  autocapitalize="words"
  spellcheck={false}
  maxlength={100}
  required
  {error}
  {hint}
  bind:value={access.name}
/>
