<!-- A score sheet with a column for each player. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../language/words';
  import { type Sides, type Standing, whyNoHands } from './standing';

  interface Props extends Required<Sides> {
    standing: Standing;
    /** The indexes of the hands to show. */
    shown: number[];
    heading: Snippet<[index: number]>;
  }

  const { standing, names, seats, shown, heading }: Props = $props();
</script>

<table class="ledger">
  <thead>
    <tr>
      <th scope="col">{t('score.hand')}</th>
      {#each seats as seat}
        <th scope="col"><bdi>{names[seat]}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each shown as index}
      {const row = $derived(standing.sheet[index])}
      <tr>
        <th scope="row">{@render heading(index)}</th>
        {#each seats as seat}
          <td>
            {#if row.winner === seat}
              <small>+{row.points}</small>
              {row.scores[seat]}
            {:else}
              –
            {/if}
          </td>
        {/each}
      </tr>
    {:else}
      <tr>
        <td class="empty" colspan="3">{whyNoHands(standing)}</td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t('score.first_to', { target: standing.rules.target })}</th>
      {#each seats as seat}
        <td>{standing.scores[seat]}</td>
      {/each}
    </tr>
  </tfoot>
</table>

<style>
  small {
    margin-right: 0.3em;
    color: var(--good);
    font: 700 0.77em var(--text);
  }
</style>
