<!-- What ranked matches pay, and the caps on it. -->
<script lang="ts">
  import { POOLS } from '../api/pools';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import Coins from './Coins.svelte';
  import Meter from './Meter.svelte';
  import type { Wallet } from './wallet';

  const { earning }: { earning: Wallet['earning'] } = $props();
</script>

<Panel title="Ranked matches pay">
  <table class="ledger">
    <thead>
      <tr>
        <td></td>
        <th scope="col">Win</th>
        <th scope="col">Loss</th>
      </tr>
    </thead>
    <tbody>
      {#each POOLS as { pool, name } (pool)}
        <tr>
          <th scope="row">{name}</th>
          {#each earning.pay[pool] as amount}
            <td><Coins {amount} /></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <Meter label="Earned today" value={earning.today} max={earning.most_per_day} />
  <Hint>
    At most {earning.most_per_opponent} a day comes from any one person. A loss pays only if you
    play it out. Practice and private rooms pay nothing.
  </Hint>
</Panel>
