<!-- Buys an item after asking, or puts on one that is owned. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { belongings, buy, equip } from '../coins/belongings.svelte';
  import Coins from '../coins/Coins.svelte';
  import { itemName } from '../coins/words';
  import { phrase, t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { orToast, toast } from '../ui/toast.svelte';
  import ItemPicture from './ItemPicture.svelte';
  import { type Item, standingOf } from './items';

  const { item }: { item: Item } = $props();

  let confirming = $state(false);
  const standing = $derived(standingOf(item));
  const balance = $derived(belongings()?.balance ?? 0);

  async function pay() {
    const { id, slot } = item;
    const name = itemName(item);
    await buy(id);
    confirming = false;
    toast(t(slot === 'stickers' ? 'shop.bought_stickers' : 'shop.bought', { name }));
  }

  const wear = orToast(async ({ id, slot, faces }: Item) => {
    await equip(id);
    if (slot === 'avatar' && faces && session.me) session.me.avatar = faces[0];
  });

  function press() {
    if (standing === 'for sale') confirming = true;
    else if (standing === 'owned') void wear(item);
  }
</script>

{#snippet coins()}
  <Coins amount={item.price} />
{/snippet}

<!-- One button throughout, so that the keyboard's focus stays on it. -->
<Button
  kind={standing === 'in use' ? 'plain' : 'primary'}
  icon={standing === 'in use' ? 'check' : undefined}
  aria-disabled={standing === 'in use'}
  onclick={press}
>
  {#if standing === 'for sale'}
    <Sentence phrase={phrase('shop.buy_for', { price: item.price })} tags={{ coins }} />
  {:else}
    {standing === 'owned' ? t('shop.equip') : t('shop.in_use')}
  {/if}
</Button>

{#if confirming}
  <Dialog
    title={t('shop.buy_title', { name: itemName(item) })}
    onclose={() => (confirming = false)}
  >
    <div class="bill">
      <ItemPicture {item} />
      <dl>
        <dt>{t('shop.you_have')}</dt>
        <dd><Coins amount={balance} /></dd>
        <dt>{t('shop.price')}</dt>
        <dd><Coins amount={item.price} /></dd>
        <dt>{balance < item.price ? t('shop.short_by') : t('shop.leaves')}</dt>
        <dd><Coins amount={Math.abs(balance - item.price)} /></dd>
      </dl>
    </div>
    <Hint>{t('shop.play_money')}</Hint>
    <Form label={t('shop.buy')} submit={pay} />
  </Dialog>
{/if}

<style>
  .bill {
    display: grid;
    grid-template-columns: 38% 1fr;
    align-items: center;
    gap: 16px;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 8px 0;
  }

  dd {
    text-align: right;
  }

  dl > :last-of-type {
    padding-top: 8px;
    border-top: 3px double var(--ink-soft);
  }
</style>
