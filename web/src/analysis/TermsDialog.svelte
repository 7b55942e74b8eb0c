<script lang="ts">
  import type { Catalogue } from '../api/types';
  import { t } from '../language/words';
  import RulesEditor from '../rules/RulesEditor.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hint from '../ui/Hint.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import type { Position } from './position';

  interface Props {
    catalogue: Catalogue;
    /** The stock that the discards leave. */
    counted?: number;
    position: Position;
    onclose: () => void;
  }

  const FULL_STOCK = 31;

  let { catalogue, counted = FULL_STOCK, position = $bindable(), onclose }: Props = $props();

  const most = $derived(catalogue.ranges.target[1]);
</script>

<Dialog title={t('board.part.terms')} {onclose}>
  <NumberField
    label={t('board.cards_in_stock')}
    min={0}
    max={FULL_STOCK}
    bind:value={() => position.stock ?? counted, (stock) => (position.stock = stock)}
  />
  {#if position.stock === null}
    <Hint>{t('board.stock_counted')}</Hint>
  {:else}
    <Button onclick={() => (position.stock = null)}>{t('board.count_stock')}</Button>
  {/if}
  <NumberField label={t('board.your_score')} min={0} max={most} bind:value={position.score[0]} />
  <NumberField label={t('board.their_score')} min={0} max={most} bind:value={position.score[1]} />
  {#if position.rules.hollywood}
    <Hint>{t('board.hollywood_score')}</Hint>
  {/if}
  <RulesEditor {catalogue} bind:rules={position.rules} />
  {#snippet actions()}
    <Button kind="primary" onclick={onclose}>{t('common.done')}</Button>
  {/snippet}
</Dialog>
