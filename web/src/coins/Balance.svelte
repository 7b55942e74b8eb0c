<!-- What the wallet holds, and the daily bonus. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { orToast } from '../ui/toast.svelte';
  import Coins from './Coins.svelte';
  import PlayMoney from './PlayMoney.svelte';
  import type { Wallet } from './wallet';

  const { wallet, claim }: { wallet: Wallet; claim: () => Promise<void> } = $props();

  const ready = $derived(wallet.daily_ready);
  const nextAt = $derived(
    new Date(wallet.next_day_at).toLocaleTimeString('en-GB', { timeStyle: 'short' }),
  );
</script>

<Panel>
  <p role="status"><span class="spoken">Balance:</span> <Coins amount={wallet.balance} /></p>
  <!-- Still pressable once collected: that changes nothing, unless the day has turned since. -->
  <Button
    kind={ready ? 'primary' : 'plain'}
    icon={ready ? undefined : 'check'}
    onclick={orToast(claim)}
  >
    {#if ready}
      Collect daily bonus <Coins amount={wallet.daily_bonus} change />
    {:else}
      Next bonus at {nextAt}
    {/if}
  </Button>
  <PlayMoney />
</Panel>

<style>
  p {
    align-self: center;
    font: 2.8rem / 1.1 var(--display);
    text-align: center;
  }
</style>
