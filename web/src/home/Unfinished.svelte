<!-- Matches and rooms to come back to. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import type { UnfinishedMatch } from '../api/types';
  import { KINDS } from '../match/kinds';
  import { reach } from '../offline/reach.svelte';
  import { unfinishedOnDevice } from '../offline/saves/unfinished';
  import { spacedCode } from '../online/rooms/codes';
  import type { Room } from '../online/rooms/room.svelte';
  import BotTag from '../ui/BotTag.svelte';
  import Button from '../ui/Button.svelte';
  import Face from '../ui/Face.svelte';
  import Icon from '../ui/Icon.svelte';

  const SHOWN_AT_FIRST = 2;
  const REFRESH_MS = 3000;

  let onServer = $state.raw<UnfinishedMatch[]>([]);
  let onDevice = $state.raw<UnfinishedMatch[]>([]);
  let rooms = $state.raw<Room[]>([]);
  let all = $state(false);

  // A match against a person comes first, since someone is waiting.
  const matches = $derived(
    [...onDevice, ...(reach.server ? onServer : [])].sort(
      (a, b) => Number(a.kind === 'practice') - Number(b.kind === 'practice'),
    ),
  );
  const due = (match: UnfinishedMatch) => match.your_turn && match.kind !== 'practice';
  const listed = $derived([
    ...matches.filter(due),
    ...(reach.server ? rooms : []),
    ...matches.filter((match) => !due(match)),
  ]);
  const awaitingOthers = $derived(
    listed.some((entry) => 'code' in entry || entry.kind !== 'practice'),
  );

  async function refresh() {
    void unfinishedOnDevice().then((saved) => (onDevice = saved));
    try {
      await openSession();
      [onServer, rooms] = await Promise.all([
        answer(api.GET('/api/v1/me/matches/live')) as Promise<UnfinishedMatch[]>,
        answer(api.GET('/api/v1/me/rooms')),
      ]);
    } catch {
      // With no server, the device's own matches can still be resumed.
    }
  }

  // Again whenever the connection goes or returns.
  $effect(() => {
    void reach.server;
    void refresh();
  });

  $effect(() => {
    if (!awaitingOthers) return;
    const timer = setInterval(() => !document.hidden && refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={() => !document.hidden && refresh()} />

{#snippet matchLink(match: UnfinishedMatch)}
  <a href="#/{onDevice.includes(match) ? 'practice' : 'match'}/{match.id}">
    <Face name={match.opponent.avatar} size="38px" framed />
    <span class="lines">
      <span class="title">
        <b>Resume with {match.opponent.name}</b>
        {#if match.opponent.bot}
          <BotTag />
        {/if}
      </span>
      <small>
        {#if due(match)}
          <span class="turn">Your turn</span>
        {/if}
        {KINDS[match.kind]} · {match.scores.join('–')}, to {match.target}
      </small>
    </span>
    <Icon name="next" />
  </a>
{/snippet}

{#snippet roomLink(room: Room)}
  <a href="#/room/{room.code}">
    <Face name="old-key" size="38px" framed />
    <span class="lines">
      <b>Room {spacedCode(room.code)}</b>
      <small>Waiting for your friend</small>
    </span>
    <Icon name="next" />
  </a>
{/snippet}

{#if listed.length}
  <section aria-label="Matches to resume">
    {#each all ? listed : listed.slice(0, SHOWN_AT_FIRST) as entry ('id' in entry
      ? entry.id
      : entry.code)}
      {#if 'id' in entry}
        {@render matchLink(entry)}
      {:else}
        {@render roomLink(entry)}
      {/if}
    {/each}
    {#if !all && listed.length > SHOWN_AT_FIRST}
      <Button kind="quiet" onclick={() => (all = true)}>
        Show {listed.length - SHOWN_AT_FIRST} more
      </Button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 14px;
    border-radius: 16px;
    background: var(--shade);
    box-shadow: inset 0 0 0 1px rgb(255 240 200 / 0.25);
    text-decoration: none;
  }

  .lines {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.25;
  }

  .title {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--cream-soft);
  }

  .turn {
    padding: 0 6px;
    border-radius: 8px;
    background: var(--brass);
    color: var(--on-brass);
    font-size: 0.8rem;
    font-weight: 800;
  }
</style>
