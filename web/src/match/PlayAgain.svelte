<!-- The ways from a final score to another match. -->
<script lang="ts">
  import type { Seating, Update } from '../api/types';
  import RematchOffer from '../challenges/RematchOffer.svelte';
  import { t } from '../language/words';
  import { searchAtStake } from '../lobby/stake-choice';
  import Rematch from '../practice/Rematch.svelte';
  import NewOpponent from '../ranked/NewOpponent.svelte';
  import RoomRematch from '../rooms/RoomRematch.svelte';
  import type { WatchedRoom } from '../rooms/room.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    update: Update;
    seating: Seating;
    room: WatchedRoom | null;
  }

  const { update, seating, room }: Props = $props();

  const { stake, players } = $derived(seating);
  const { again, rated } = $derived(seating.capabilities);
</script>

{#if room}
  <RoomRematch watched={room} />
{:else if again === 'event'}
  <Button kind="primary" href="#/event-of/{update.match}">{t('event.standings')}</Button>
{:else if update.seat === null}
  <Button kind="primary" href="#/watch">{t('match.watch_another')}</Button>
{:else if again === 'bot'}
  <Rematch {update} {seating} />
{:else if stake}
  <Button kind="primary" onclick={() => searchAtStake(stake, { replace: true })}>
    {t('stakes.play_again', { stake })}
  </Button>
{:else}
  {#if again === 'queue'}
    <NewOpponent rules={update.rules} />
  {/if}
  {#if again !== 'none' && players[1 - update.seat].player_id}
    <RematchOffer match={update.match} {rated} primary={again !== 'queue'} />
  {/if}
{/if}
