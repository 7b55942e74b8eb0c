<script lang="ts">
  import { t } from '../../language/words';
  import Card from '../../ui/Card.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { pile, onclose }: { pile: string[]; onclose: () => void } = $props();
</script>

<Dialog title={t('table.pile.title')} {onclose}>
  <p>{t(pile.length ? 'table.pile.order' : 'table.pile.is_empty')}</p>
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
  }
</style>
