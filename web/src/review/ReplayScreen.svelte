<script lang="ts">
  import ReplayTable from './ReplayTable.svelte';
  import WithStudy from './WithStudy.svelte';

  const { source, id, hand, step }: Record<string, string> = $props();
</script>

<svelte:head><title>Replay · Knockwood</title></svelte:head>

<WithStudy {source} {id}>
  {#snippet children(study)}
    <ReplayTable {study} hand={Number(hand)} step={Number(step)} />
  {/snippet}
</WithStudy>
