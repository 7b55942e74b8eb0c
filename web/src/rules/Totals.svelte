<!-- What a finished match came to, with its bonuses. For use on paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../language/words';
  import Icon from '../ui/Icon.svelte';
  import Bonuses from './Bonuses.svelte';
  import HollywoodGames from './HollywoodGames.svelte';
  import type { Sides, Standing } from './standing';

  interface Props extends Sides {
    standing: Standing;
    /** Draws a player's heading, in place of their plain name. */
    player?: Snippet<[seat: number]>;
  }

  const { standing, names, seats = [0, 1], player }: Props = $props();

  const { rules, hollywood, result } = $derived(standing);
</script>

{#if hollywood}
  <HollywoodGames {hollywood} {names} {seats} {player} summed />
  {#if hollywood.games.some(({ totals }) => totals)}
    <details>
      <summary>{t('hollywood.bonuses')} <Icon name="down" /></summary>
      {#each hollywood.games as { totals }, index}
        {#if totals}
          <Bonuses
            {totals}
            {rules}
            {names}
            {seats}
            title={t('hollywood.game', { number: index + 1 })}
          />
        {/if}
      {/each}
    </details>
  {/if}
{:else if result?.totals}
  <Bonuses totals={result.totals} {rules} {names} {seats} {player} />
{/if}

<style>
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--ink-soft);
    font-size: 0.95em;
    font-weight: 700;
  }
</style>
