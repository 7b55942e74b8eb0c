<script lang="ts">
  import CardName from '../ui/CardName.svelte';
  import type { Phrase } from './words';

  const { phrase }: { phrase: Phrase } = $props();
</script>

{#each phrase as part}
  {#if typeof part === 'string'}
    {part}
  {:else}
    <CardName card={part.card} />
  {/if}
{/each}
