<!-- The lobby: each fee with its prize, or why the player cannot sit there. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { reachable } from '../api/reachability.svelte';
  import { openSession } from '../api/session.svelte';
  import type { Schemas } from '../api/types';
  import { belongings, loadBelongings } from '../coins/belongings.svelte';
  import Meter from '../coins/Meter.svelte';
  import PlayMoney from '../coins/PlayMoney.svelte';
  import Purse from '../coins/Purse.svelte';
  import BackToMatch, { loadClockedMatch } from '../lobby/BackToMatch.svelte';
  import OpenSearch from '../lobby/OpenSearch.svelte';
  import { queueEntry } from '../lobby/queue-entry.svelte';
  import Button from '../ui/Button.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import StakeTile from './StakeTile.svelte';

  type Lobby = Schemas['StakeLobby'];

  async function load() {
    // Again when the connection returns.
    void reachable.server;
    await openSession();
    // First, so that the balance is not older than the news of a fee's return.
    await queueEntry.look();
    await loadBelongings();
    return Promise.all([answer(api.GET('/api/v1/stakes')), loadClockedMatch()]);
  }

  const locked = (lobby: Lobby) => lobby.ranked_finished < lobby.ranked_needed;

  function obstacle(fee: number, lobby: Lobby) {
    // The purse's figure, which also follows a fee that is on its way back.
    const short = fee - (belongings()?.balance ?? lobby.balance);
    if (locked(lobby)) return 'Not open yet';
    if (short > 0) return `${short.toLocaleString('en-GB')} coins short`;
    if (lobby.won_today + fee > lobby.most_per_day) return 'Over today’s limit';
  }
</script>

<Page title="Stake tables" narrow>
  {#snippet actions()}
    <Purse />
  {/snippet}
  <OpenSearch />
  <Loaded {load}>
    {#snippet children([lobby, live])}
      {#if live}
        <BackToMatch match={live} />
      {:else}
        {#if locked(lobby)}
          <Panel title="Play ranked to unlock">
            <Meter
              label="Matches played to the end"
              value={lobby.ranked_finished}
              max={lobby.ranked_needed}
            />
            <Button kind="primary" href="#/ranked">Play ranked</Button>
          </Panel>
        {/if}
        {#each lobby.tables as table, rung (table.fee)}
          <StakeTile {table} {rung} obstacle={obstacle(table.fee, lobby)} />
        {/each}
      {/if}
      <Panel title="How it works">
        <Hint>
          You meet someone who paid the same fee. The first past 50 takes both fees, and no rating
          changes.
        </Hint>
        <Hint>
          Your fee comes back if you cancel, nobody comes, or the match is aborted. Resigning or
          running out of time loses it.
        </Hint>
        <Hint>
          Two players are not paired if a win would take either past
          {lobby.most_per_opponent.toLocaleString('en-GB')} coins won from the other today.
        </Hint>
        <Meter label="Won today" value={Math.max(0, lobby.won_today)} max={lobby.most_per_day} />
        <PlayMoney />
      </Panel>
    {/snippet}
  </Loaded>
</Page>
