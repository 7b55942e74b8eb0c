<!-- How two people stand over all their finished sheets. -->
<script lang="ts">
  import { numberOf } from '../language/formats';
  import { t } from '../language/words';
  import type { Tally } from './tally';
  import { titleOf } from './words';

  const { tally }: { tally: Tally } = $props();
</script>

<table class="ledger" aria-label={t('pad.tally_of', { pair: titleOf(tally.names) })}>
  <thead>
    <tr>
      <td></td>
      {#each tally.names as name}
        <th scope="col"><bdi>{name}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each ['matches', 'points'] as const as row}
      <tr>
        <th scope="row">{t(`pad.tally.${row}`)}</th>
        {#each tally[row] as count}
          <td>{numberOf(count)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --widest-name: 7.5em;
    font-size: min(1.2rem, 5.2vw);
  }
</style>
