<!-- The tally and the offer of a rematch. Everyone at the table follows into the next match. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { go } from '../../router.svelte';
  import Button from '../../ui/Button.svelte';
  import { orToast } from '../../ui/toast.svelte';
  import { WatchedRoom } from './room.svelte';
  import Tally from './Tally.svelte';

  const { code, match }: { code: string; match: string } = $props();

  const watched = new WatchedRoom(untrack(() => code));
  const want = orToast((wanted: boolean) => watched.wantRematch(wanted));

  const room = $derived(watched.problem?.passing === false ? null : watched.room);
  const seat = $derived(room?.seat ?? null);
  const offered = $derived(seat !== null && room?.wants_rematch[seat]);
  const invited = $derived(seat !== null && room?.wants_rematch[1 - seat]);

  const news = $derived.by(() => {
    if (watched.problem?.code === 'room.expired') return 'This room has closed.';
    if (watched.problem) return watched.problem.message;
    if (offered) return 'Waiting for your friend to accept…';
    if (invited) return 'Your friend wants a rematch.';
    return room && seat === null ? 'If they play again, you will follow.' : '';
  });

  $effect(() => {
    if (room?.playing && room.match !== match) go(`/match/${room.match}`, { replace: true });
  });

  onDestroy(() => {
    watched.stop();
    // Otherwise the friend could accept, and start a clock on someone who has left.
    const { room } = watched;
    if (room?.clocked && room.wants_rematch[room.seat ?? -1]) void want(false);
  });
</script>

<div>
  {#if room}
    <Tally {room} />
  {/if}
  <p role="status">{news}</p>
</div>
{#if seat !== null && room?.friend}
  <Button kind={offered ? 'plain' : 'primary'} onclick={() => want(!offered)}>
    {offered ? 'Cancel offer' : invited ? 'Accept rematch' : 'Rematch'}
  </Button>
{/if}

<style>
  /* A line of its own, above the final screen's buttons. */
  div {
    order: -1;
    min-width: 100%;
  }

  p:not(:empty) {
    margin-top: 6px;
    font-weight: 700;
    text-align: center;
  }
</style>
