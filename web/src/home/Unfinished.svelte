<!-- Matches and rooms to come back to. -->
<script lang="ts" module>
  import { onPlayerLeft, openSession } from '../api/session.svelte';
  import { forget, recall, remember } from '../browser/storage';

  onPlayerLeft(() => forget('live-matches'));
</script>

<script lang="ts">
  import { answer, api } from '../api/client';
  import { kindLabel } from '../api/kinds';
  import { followNews } from '../api/news.svelte';
  import { reachable } from '../api/reachability.svelte';
  import type { UnfinishedMatch } from '../api/types';
  import { ticking } from '../browser/ticking';
  import { t } from '../language/words';
  import OpenSearch from '../lobby/OpenSearch.svelte';
  import { queueEntry } from '../lobby/queue-entry.svelte';
  import { unfinishedOnDevice } from '../offline/saves/unfinished';
  import { spacedCode } from '../rooms/codes';
  import { hasOffered, isInvited, otherPlayer, type Room } from '../rooms/room.svelte';
  import { timeLeft } from '../table/slow/deadline';
  import Button from '../ui/Button.svelte';
  import { labelledName } from '../ui/labelled-name';
  import ResumeLink from '../ui/ResumeLink.svelte';

  /** At first, by how many need the player. */
  const SHOWN = { least: 2, most: 4 };
  const now = ticking(60_000);

  let fetched = $state.raw<UnfinishedMatch[] | null>(null);
  let onDevice = $state.raw<UnfinishedMatch[]>([]);
  let rooms = $state.raw<Room[]>([]);
  let all = $state(false);

  // A match must not vanish along with the connection.
  const remembered = () => recall<UnfinishedMatch[]>('live-matches') ?? [];
  const onServer = $derived(fetched ?? (reachable.server ? [] : remembered()));

  // A match that a person or a clock is waiting on comes first.
  const pressing = (match: UnfinishedMatch) => match.clocked || !match.opponent.bot;
  const matches = $derived(
    [...onDevice, ...onServer].sort((a, b) => Number(pressing(b)) - Number(pressing(a))),
  );
  const outOfReach = (match: UnfinishedMatch) => !reachable.server && !onDevice.includes(match);
  const due = (match: UnfinishedMatch) => match.your_turn && pressing(match) && !outOfReach(match);
  const claimable = ({ claimable_at: at }: UnfinishedMatch) =>
    reachable.server && !!at && at <= now();
  const openRooms = $derived(reachable.server ? rooms : []);
  const resting = (room: Room) => room.match && !isInvited(room) && !hasOffered(room);
  const listed = $derived([
    ...matches.filter(due),
    ...openRooms.filter(isInvited),
    ...openRooms.filter((room) => !isInvited(room) && !resting(room)),
    ...matches.filter((match) => !due(match)),
    ...openRooms.filter(resting),
  ]);
  const shown = $derived(
    all ? listed.length : Math.max(SHOWN.least, Math.min(SHOWN.most, matches.filter(due).length)),
  );

  function standing(match: UnfinishedMatch) {
    if (outOfReach(match)) return t('home.needs_connection');
    if (!match.deadline) return kindLabel(match.kind);
    const left = timeLeft(Math.max(0, match.deadline - now()));
    return match.your_turn ? left : t('home.their_time_left', { left });
  }

  async function readMatches() {
    await openSession();
    fetched = (await answer(api.GET('/api/v1/me/matches/live'))) as UnfinishedMatch[];
    remember('live-matches', fetched);
  }

  async function readRooms() {
    await openSession();
    rooms = await answer(api.GET('/api/v1/me/rooms', { params: { query: { played: true } } }));
  }

  const readDevice = async () => (onDevice = await unfinishedOnDevice());

  $effect(() => followNews('matches', readMatches));
  $effect(() => followNews('room', readRooms));
  $effect(() => followNews('search', () => queueEntry.look()));
  $effect(() => void readDevice());
</script>

<svelte:document onvisibilitychange={readDevice} />

{#snippet matchLink(match: UnfinishedMatch)}
  {const opponent = $derived(match.opponent)}
  <ResumeLink
    href="#/{onDevice.includes(match) ? 'practice' : 'match'}/{match.id}"
    face={opponent.avatar}
    title={t('home.resume_with', { name: labelledName(opponent) })}
    bot={Boolean(opponent.bot)}
    call={due(match) ? t('home.your_turn') : claimable(match) && t('home.claimable')}
  >
    {standing(match)}
    ·
    {t('home.score', { own: match.scores[0], other: match.scores[1], target: match.target })}
  </ResumeLink>
{/snippet}

{#snippet roomLink(room: Room)}
  {const other = $derived(room.match ? otherPlayer(room) : null)}
  <ResumeLink
    href="#/room/{room.code}"
    face={other?.avatar ?? 'old-key'}
    title={other
      ? t('home.room_with', { name: other.name })
      : t('home.room', { code: spacedCode(room.code) })}
    call={Boolean(other) && isInvited(room) && t('home.wants_rematch')}
  >
    {#if !other}
      {t('home.waiting_for_friend')}
    {:else if !isInvited(room)}
      {t(hasOffered(room) ? 'home.offered_rematch' : 'home.open_for_rematch')}
    {/if}
  </ResumeLink>
{/snippet}

<OpenSearch />
{#if listed.length}
  <section aria-label={t('home.to_resume')}>
    {#each listed.slice(0, shown) as entry ('id' in entry ? entry.id : entry.code)}
      {#if 'id' in entry}
        {@render matchLink(entry)}
      {:else}
        {@render roomLink(entry)}
      {/if}
    {/each}
    {#if listed.length > shown}
      <Button kind="quiet" onclick={() => (all = true)}>
        {t('home.show_more', { count: listed.length - shown })}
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
</style>
