<!-- The tally and the offer of a rematch. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { orToast } from '../ui/toast.svelte';
  import { hasOffered, isInvited, type WatchedRoom } from './room.svelte';
  import Tally from './Tally.svelte';

  const { watched }: { watched: WatchedRoom } = $props();

  const want = orToast((wanted: boolean) => watched.wantRematch(wanted));

  const room = $derived(watched.problem?.passing === false ? null : watched.room);
  const seat = $derived(room?.seat ?? null);
  const offered = $derived(room && hasOffered(room));
  const invited = $derived(room && isInvited(room));

  const news = $derived.by(() => {
    if (watched.problem?.code === 'room.expired') return 'This room has closed.';
    if (watched.problem) return watched.problem.message;
    if (offered) return 'Waiting for your friend to accept…';
    if (invited) return 'Your friend wants a rematch.';
    if (!room || room.playing || room.can_rematch) return '';
    return seat === null ? 'If they play again, you will follow.' : 'There can be no rematch here.';
  });
</script>

<div>
  {#if room}
    <Tally {room} />
  {/if}
  <p role="status">{news}</p>
</div>
{#if room?.can_rematch}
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
