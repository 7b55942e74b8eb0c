<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import { searchAtStake } from '../lobby/stake-choice';
  import Tile from '../ui/Tile.svelte';
  import CoinStack from './CoinStack.svelte';

  interface Props {
    table: Schemas['StakeTable'];
    /** Its place among the tables, from the cheapest. */
    rung: number;
    /** Why the player cannot sit here. */
    obstacle?: string;
  }

  const { table, rung, obstacle }: Props = $props();

  const { fee, prize } = $derived(table);
</script>

<Tile
  primary={!obstacle}
  title={t('stakes.win', { prize })}
  detail={obstacle ? `${t('stakes.fee', { fee })} · ${obstacle}` : t('stakes.pay', { fee })}
  disabled={Boolean(obstacle)}
  onclick={() => searchAtStake(fee)}
>
  <div class="felt"><CoinStack piles={rung + 1} /></div>
</Tile>

<style>
  div {
    flex: none;
    width: 3.3em;
    height: 3.3em;
    padding: 0.35em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px var(--brass-dark);
  }
</style>
