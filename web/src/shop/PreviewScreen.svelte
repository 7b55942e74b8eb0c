<script lang="ts">
  import { messageOf } from '../api/client';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { loadShop } from './items';
  import Preview from './Preview.svelte';

  const { id }: { id: string } = $props();

  let loading = $state.raw(loadShop());
</script>

{#await loading}
  <Notice title="Laying the table…" waiting />
{:then items}
  {const first = items.find((item) => item.id === id)}
  {#if first}
    <Preview {first} shelf={items.filter((item) => item.slot === first.slot)} />
  {:else}
    <Notice title="Nothing here" message="The shop has no such item.">
      <Button kind="primary" href="#/shop">Shop</Button>
    </Notice>
  {/if}
{:catch error}
  <Notice title="That did not load" message={messageOf(error)}>
    <Button href="#/">Home</Button>
    <Button kind="primary" onclick={() => (loading = loadShop())}>Try again</Button>
  </Notice>
{/await}
