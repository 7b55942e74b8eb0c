<!-- A phrase from the catalogue. Each tag in it is drawn by the snippet of that name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Part, type Phrase, spoken } from '../language/words';
  import CardName from './CardName.svelte';

  interface Props {
    phrase: Phrase;
    /** `<b>`, `<bdi>` and `<card>` need none. */
    tags?: Record<string, Snippet<[string]>>;
  }

  const { phrase, tags = {} }: Props = $props();

  /** The punctuation that a part starts with, which must stay on the line of a card before it. */
  const stop = (part?: Part) =>
    (typeof part === 'string' && part.match(/^\u00a0?[,.:;!?)]+/)?.[0]) || '';
  /** Likewise, a bracket that opens before a card. */
  const opening = (part?: Part) => (typeof part === 'string' && part.endsWith('(') ? '(' : '');
  const isCard = (part?: Part) => typeof part === 'object' && 'card' in part;
</script>

{#snippet draw(parts: Phrase)}
  {#each parts as part, index}
    {#if typeof part === 'string'}
      {part.slice(
        isCard(parts[index - 1]) ? stop(part).length : 0,
        part.length - (isCard(parts[index + 1]) ? opening(part).length : 0),
      )}
    {:else if 'card' in part}
      <span>{opening(parts[index - 1])}<CardName card={part.card} />{stop(parts[index + 1])}</span>
    {:else if tags[part.tag]}
      {@render tags[part.tag](spoken(part.phrase))}
    {:else if part.tag === 'bdi'}
      <bdi>{spoken(part.phrase)}</bdi>
    {:else}
      <b>{@render draw(part.phrase)}</b>
    {/if}
  {/each}
{/snippet}

{@render draw(phrase)}

<style>
  span {
    white-space: nowrap;
  }
</style>
