<!-- A field whose text counts once the typing pauses. -->
<script lang="ts">
  import TextField from './TextField.svelte';

  const PAUSE_MS = 300;

  interface Props {
    label: string;
    hint?: string;
    sought: string;
  }

  let { label, hint, sought = $bindable() }: Props = $props();

  let typed = $state(sought);

  $effect(() => {
    const text = typed.trim();
    const pause = setTimeout(() => (sought = text), text ? PAUSE_MS : 0);
    return () => clearTimeout(pause);
  });
</script>

<TextField
  type="search"
  {label}
  {hint}
  autocomplete="off"
  enterkeyhint="search"
  spellcheck={false}
  maxlength={100}
  bind:value={typed}
/>
