<script lang="ts">
  import Card from '../../ui/Card.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { pile, onclose }: { pile: string[]; onclose: () => void } = $props();
</script>

<Dialog title="The discard pile" {onclose}>
  <p>{pile.length ? 'From the top down.' : 'The pile is empty.'}</p>
  <ol>
    {#each pile.toReversed() as card (card)}
      <li><Card {card} /></li>
    {/each}
  </ol>
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
