<script lang="ts">
  import { t } from '../language/words';
  import Face from '../ui/Face.svelte';
  import Hint from '../ui/Hint.svelte';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import Coins from './Coins.svelte';
  import type { Wallet } from './wallet';
  import { achievementGoal, achievementName } from './words';

  const { wallet }: { wallet: Wallet } = $props();
</script>

<Panel title={t('wallet.achievements')}>
  <Hint>
    {t('wallet.achieved', { earned: wallet.achieved.length, count: wallet.achievements.length })}
  </Hint>
  <ul>
    {#each wallet.achievements as achievement (achievement.id)}
      {const { id, face, reward } = $derived(achievement)}
      {const earned = $derived(wallet.achieved.includes(id))}
      <li class={{ earned }}>
        <span class="medal"><Face name={face} size="44px" framed /></span>
        <div><b>{achievementName(achievement)}</b><Hint>{achievementGoal(achievement)}</Hint></div>
        {#if earned}
          <b class="done"><Icon name="check" /> {t('wallet.earned')}</b>
        {:else}
          <Coins amount={reward} />
        {/if}
      </li>
    {/each}
  </ul>
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 12px 28px;
  }

  li,
  .done {
    display: flex;
    align-items: center;
    gap: 10px;
    line-height: 1.2;
  }

  div {
    flex: 1;
  }

  li:not(.earned) .medal {
    opacity: 0.6;
    filter: grayscale(1);
  }

  .done {
    gap: 2px;
    color: var(--good);
    font-size: 0.9rem;
  }
</style>
