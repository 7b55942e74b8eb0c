<script lang="ts" module>
  import type { Pool } from '../api/pools';
  import { onPlayerLeft } from '../api/session.svelte';

  // Kept here, so that the same board is showing after a look at someone's profile.
  let picked = $state<Pool>();
  let order = $state<'rating' | 'streak'>('rating');

  onPlayerLeft(() => (picked = undefined));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { answer, api, once } from '../api/client';
  import { POOLS } from '../api/pools';
  import { currentPlayer } from '../api/session.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Empty from '../ui/Empty.svelte';
  import Filters from '../ui/Filters.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { PROVISIONAL_NOTE } from './ratings';
  import Standings from './Standings.svelte';

  const WAY_IN = {
    rating: 'Finish a ranked match of this length to take a place.',
    streak: 'Beat a person in a ranked match of this length to start a streak.',
  };
  const NOTES = {
    rating: `${PROVISIONAL_NOTE} Those are listed after the rest.`,
    streak:
      'Streaks count ranked wins in a row against people. Bots neither add to one nor end it.',
  };

  let played = $state<Pool>();

  const lastPlayed = once(async () => {
    const path = { player_id: (await currentPlayer()).id };
    const params = { path, query: { kind: 'ranked' as const, limit: 1 } };
    const [latest] = await answer(api.GET('/api/v1/players/{player_id}/matches', { params }));
    played = (latest?.pool ?? 'standard') as Pool;
    return played;
  });

  async function load() {
    const query = { by: order, pool: picked ?? (await untrack(lastPlayed)) };
    const board = await answer(api.GET('/api/v1/leaderboard', { params: { query } }));
    return { board, by: query.by };
  }
</script>

{#snippet play()}
  <Button kind="primary" href="#/ranked">Play ranked</Button>
{/snippet}

<Page title="Leaderboard">
  <Panel>
    <Filters>
      <Choice
        label="Length"
        bind:value={() => picked ?? played, (pool) => (picked = pool)}
        options={POOLS.map(({ pool, name, target }) => ({
          value: pool,
          label: `${name}, to ${target}`,
        }))}
      />
      <Choice
        label="Order"
        bind:value={order}
        options={[
          { value: 'rating', label: 'By rating' },
          { value: 'streak', label: 'By streak' },
        ]}
      />
    </Filters>
    <Loaded {load}>
      {#snippet children({ board, by })}
        {#if board.players}
          <Standings {board} {by} />
          <Hint>Records are ranked matches won and lost. {NOTES[by]}</Hint>
          {#if !board.you}
            <p><b>You are not on this board yet.</b> {WAY_IN[by]}</p>
            {@render play()}
          {/if}
        {:else}
          <Empty face="trophy" title="First place is free" message={WAY_IN[by]} children={play} />
        {/if}
      {/snippet}
    </Loaded>
  </Panel>
</Page>
