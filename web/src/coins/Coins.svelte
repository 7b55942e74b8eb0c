<!-- An amount of coins, in running text. -->
<script lang="ts">
  import coin from './coin.svg';

  /** A `change` carries its sign. */
  const { amount, change = false }: { amount: number; change?: boolean } = $props();

  const figure = $derived(
    amount.toLocaleString('en-GB', { signDisplay: change ? 'always' : 'auto' }).replace('-', '−'),
  );
</script>

<b><img src={coin} alt="">{figure}<span class="spoken">&nbsp;coins</span></b>

<style>
  b {
    position: relative;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  img {
    width: 1.15em;
    height: 1.15em;
    margin-right: 0.28em;
    vertical-align: -0.22em;
  }
</style>
