<!-- A player's figures and the matches behind them. Others are shown only ranked play. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { KIND_CHOICES } from '../api/kinds';
  import type { Schemas } from '../api/types';
  import OpenRecord from '../review/OpenRecord.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Empty from '../ui/Empty.svelte';
  import Filters from '../ui/Filters.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import MatchHistory from './MatchHistory.svelte';
  import StatisticTiles from './StatisticTiles.svelte';

  const { player, own }: { player: string; own: boolean } = $props();

  let kind = $state<Schemas['PastMatch']['kind']>();
  let against = $state<'people' | 'bots'>();

  async function load() {
    const params = { path: { player_id: player }, query: { kind, against } };
    const pageBefore = (before?: string) =>
      answer(
        api.GET('/api/v1/players/{player_id}/matches', {
          params: { ...params, query: { ...params.query, before } },
        }),
      ) as Promise<Schemas['PastMatch'][]>;
    const [statistics, first] = await Promise.all([
      answer(api.GET('/api/v1/players/{player_id}/statistics', { params })),
      pageBefore(),
    ]);
    return { statistics, first, pageBefore, narrowed: Boolean(kind || against) };
  }
</script>

<Panel title={own ? 'Record' : 'Ranked record'}>
  <Filters>
    {#if own}
      <Choice
        label="Kind of match"
        bind:value={kind}
        options={[{ value: undefined, label: 'All' }, ...KIND_CHOICES]}
      />
    {/if}
    <Choice
      label="Against"
      bind:value={against}
      options={[
        { value: undefined, label: 'Anyone' },
        { value: 'people', label: 'People' },
        { value: 'bots', label: 'Bots' },
      ]}
    />
  </Filters>
  <Loaded {load}>
    {#snippet children({ statistics, first, pageBefore, narrowed })}
      {#if statistics.matches}
        <StatisticTiles {statistics} />
        <Hint>
          This streak counts wins in a row among the matches below. The leaderboard’s counts only
          ranked wins against people, at one length of match. Neither counts a ranked win over a new
          player who left in the first hand.
        </Hint>
        <MatchHistory
          {first}
          total={statistics.matches}
          {pageBefore}
          reviewOf={own ? (id) => `#/review/match/${id}` : undefined}
        />
      {:else if narrowed}
        <Empty face="thinking-face" title="None of those yet" message="Try a wider choice above." />
      {:else}
        <Empty
          face="hot-beverage"
          title="No matches yet"
          message="Each finished match appears here."
        >
          {#if own}
            <Button kind="primary" href="#/">Play a match</Button>
          {/if}
        </Empty>
      {/if}
    {/snippet}
  </Loaded>
  {#if own}
    <OpenRecord />
  {/if}
</Panel>
