<!-- A room that has been played in, as one of its two players finds it on coming back. -->
<script lang="ts">
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import PlayerHeading from '../ui/PlayerHeading.svelte';
  import RoomRematch from './RoomRematch.svelte';
  import RoomTerms from './RoomTerms.svelte';
  import { otherPlayer, type Room, type WatchedRoom } from './room.svelte';

  const { watched, room }: { watched: WatchedRoom; room: Room } = $props();

  const other = $derived(otherPlayer(room));
</script>

{#if other}
  <PlayerHeading player={other}><p>{t('room.your_opponent')}</p></PlayerHeading>
{/if}
<Panel>
  <RoomRematch {watched} />
  <Button icon="chat" href="#/match/{room.match}">{t('room.last_match')}</Button>
</Panel>
<Panel>
  <RoomTerms {watched} {room} />
</Panel>
