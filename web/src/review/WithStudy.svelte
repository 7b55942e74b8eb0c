<!-- Loads a match for a screen that is all table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../api/client';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { loadStudy, type Study } from './study.svelte';

  const { source, id, children }: { source: string; id: string; children: Snippet<[Study]> } =
    $props();
</script>

{#await loadStudy(source, id)}
  <Notice title="Laying out the cards…" waiting />
{:then study}
  {@render children(study)}
{:catch error}
  <Notice title="This match cannot be opened" message={messageOf(error)}>
    <Button kind="primary" href="#/">Home</Button>
  </Notice>
{/await}
