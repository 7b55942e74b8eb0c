<script lang="ts">
  import CardName from '../ui/CardName.svelte';
  import type { Phrase } from './words';

  const { phrase }: { phrase: Phrase } = $props();

  /** The punctuation that a part starts with, which must stay on the line of a card before it. */
  const stop = (part?: Phrase[number]) =>
    typeof part === 'string' ? (part.match(/^[,.:;!?]+/)?.[0] ?? '') : '';
</script>

{#each phrase as part, index}
  {#if typeof part !== 'string'}
    <span><CardName card={part.card} />{stop(phrase[index + 1])}</span>
  {:else}
    {typeof phrase[index - 1] === 'object' ? part.slice(stop(part).length) : part}
  {/if}
{/each}

<style>
  span {
    white-space: nowrap;
  }
</style>
