<!-- Choosing the length of a ranked match, or going back to the one in play. -->
<script lang="ts">
  import { POOLS } from '../api/pools';
  import { reachable } from '../api/reachability.svelte';
  import { currentPlayer } from '../api/session.svelte';
  import BackToMatch, { loadClockedMatch } from '../lobby/BackToMatch.svelte';
  import OpenSearch from '../lobby/OpenSearch.svelte';
  import { queueEntry } from '../lobby/queue-entry.svelte';
  import { loadProfile, ratingIn } from '../stats/ratings';
  import Button from '../ui/Button.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import Switch from '../ui/Switch.svelte';
  import Tile from '../ui/Tile.svelte';
  import { searchOptions } from './search-options.svelte';

  async function load() {
    // Again when the connection returns.
    void reachable.server;
    const me = await currentPlayer();
    const [profile, live] = await Promise.all([
      loadProfile(me.id),
      loadClockedMatch(),
      queueEntry.look(),
    ]);
    return { profile, live };
  }
</script>

<Page title="Ranked" narrow>
  {#snippet actions()}
    <Button icon="trophy" href="#/leaderboard" aria-label="Leaderboard" />
  {/snippet}
  <OpenSearch />
  <Loaded {load}>
    {#snippet children({ profile, live })}
      {#if live}
        <BackToMatch match={live} />
      {:else}
        {#each POOLS as { pool, name, target, face } (pool)}
          {const { rating, provisional } = $derived(ratingIn(pool, profile))}
          <Tile
            primary
            {face}
            title="{name}, to {target}"
            detail="Your rating: {rating}{provisional ? ' (provisional)' : ''}"
            href="#/ranked/{pool}"
          />
        {/each}
      {/if}
      <Panel>
        <Switch
          label="People only"
          hint="Otherwise a bot takes the seat if nobody comes within a few seconds"
          bind:checked={searchOptions.peopleOnly}
        />
      </Panel>
      <Panel title="How it works">
        <Hint>
          You meet someone near your rating, and each length has a rating of its own. It is
          provisional, and moves quickly, until you have played a fair few matches.
        </Hint>
        <Hint>
          Turns are on a clock, with a reserve for hard decisions. Three timeouts in a row lose the
          match, and leaving early too often earns a wait.
        </Hint>
      </Panel>
    {/snippet}
  </Loaded>
</Page>
