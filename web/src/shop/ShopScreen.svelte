<script lang="ts" module>
  import type { Slot } from './items';

  // The shelf that a player left for a preview is the one that they come back to.
  let slot = $state<Slot>('felt');
</script>

<script lang="ts">
  import PlayMoney from '../coins/PlayMoney.svelte';
  import Purse from '../coins/Purse.svelte';
  import { t } from '../language/words';
  import Choice from '../ui/Choice.svelte';
  import Filters from '../ui/Filters.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import ItemTile from './ItemTile.svelte';
  import { loadShop, SLOTS } from './items';

  const options = $derived(SLOTS.map((value) => ({ value, label: t(`shop.shelf.${value}`) })));
</script>

<Page title={t('shop.title')} back="#/me">
  {#snippet actions()}
    <Purse />
  {/snippet}
  <Filters><Choice label={t('shop.shelf')} {options} bind:value={slot} /></Filters>
  <p>{t(`shop.about.${slot}`)}</p>
  <Loaded load={loadShop}>
    {#snippet children(items)}
      <ul aria-label={t(`shop.shelf.${slot}`)}>
        {#each items.filter((item) => item.slot === slot) as item (item.id)}
          <li><ItemTile {item} /></li>
        {/each}
      </ul>
    {/snippet}
  </Loaded>
  <Panel><PlayMoney /></Panel>
</Page>

<style>
  p {
    margin: -4px 0;
    text-align: center;
    text-wrap: balance;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 18px 12px;
    margin: 0 0 4px;
  }

  @media (min-width: 700px) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
