<!-- The host's wait for a friend. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { news } from '../api/news.svelte';
  import PushOffer from '../inbox/PushOffer.svelte';
  import { t } from '../language/words';
  import { isSlow } from '../rules/paces';
  import EmptySeat from '../ui/EmptySeat.svelte';
  import Panel from '../ui/Panel.svelte';
  import Invite from './Invite.svelte';
  import { lastRoom } from './last-room.svelte';
  import RoomTerms from './RoomTerms.svelte';
  import type { Room, WatchedRoom } from './room.svelte';

  const { watched, room }: { watched: WatchedRoom; room: Room } = $props();

  onMount(() => {
    lastRoom.code = room.code;
  });
</script>

<div>
  <EmptySeat />
  <p role="status">
    {t(watched.problem || !news.connected ? 'lobby.connection_lost' : 'room.waiting')}
  </p>
</div>
<Panel><Invite {room} /></Panel>
<Panel>
  {#if isSlow(room.pace)}
    <PushOffer />
  {/if}
  <RoomTerms {watched} {room} />
</Panel>

<style>
  div {
    --seat: 48px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 18px;
    padding: 0 8px;
  }

  p {
    font: 700 1.2rem / 1.15 var(--display);
  }
</style>
