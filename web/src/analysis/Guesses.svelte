<!-- What the coach had to make up, so that nobody takes it for fact. -->
<script lang="ts">
  import { listOfCards } from '../language/formats';
  import { phrase, t } from '../language/words';
  import Hint from '../ui/Hint.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import type { Analysis } from './questions';

  const { analysis }: { analysis: Analysis } = $props();

  const { assumed, guessed } = $derived(analysis);
</script>

{#if assumed.length}
  <Hint>
    <Sentence
      phrase={phrase('board.assumed', { count: assumed.length, cards: listOfCards(assumed) })}
    />
  </Hint>
{:else}
  <Hint>{t(guessed ? 'board.order_guessed' : 'board.order_known')}</Hint>
{/if}
