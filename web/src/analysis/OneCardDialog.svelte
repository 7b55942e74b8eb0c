<script lang="ts">
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import CardKey from './CardKey.svelte';
  import Deck from './Deck.svelte';

  interface Props {
    part: 'taken' | 'upcard';
    /** The cards that it could be, if not any. */
    among?: string[];
    chosen: string | null;
    onclose: () => void;
  }

  let { part, among, chosen = $bindable(), onclose }: Props = $props();

  function choose(card: string | null) {
    chosen = card;
    onclose();
  }
</script>

<Dialog title={t(`board.part.${part}`)} {onclose}>
  <p>{t(`board.how.${part}`)}</p>
  <Deck>
    {#snippet cell(card)}
      <CardKey
        {card}
        pressed={card === chosen}
        disabled={among?.includes(card) === false}
        onclick={() => choose(card)}
      />
    {/snippet}
  </Deck>
  {#snippet actions()}
    <Button onclick={() => choose(null)}>{t(`board.no_card.${part}`)}</Button>
  {/snippet}
</Dialog>
