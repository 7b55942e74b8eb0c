<!-- What someone with the code sees: the free seat, or else the match to watch. -->
<script lang="ts">
  import ChangeName from '../account/ChangeName.svelte';
  import { session } from '../api/session.svelte';
  import { go } from '../browser/router.svelte';
  import Button from '../ui/Button.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import PlayerHeading from '../ui/PlayerHeading.svelte';
  import RoomRules from './RoomRules.svelte';
  import type { Room, WatchedRoom } from './room.svelte';
  import Tally from './Tally.svelte';

  const { watched, room }: { watched: WatchedRoom; room: Room } = $props();
</script>

{#if room.match}
  <Panel title="This room is full">
    <Tally {room} />
    <p>
      Both seats are taken, but you can watch. You see only the cards that both players can see.
    </p>
    <Button
      kind="primary"
      large
      icon="eye"
      onclick={() => go(`/match/${room.match}`, { replace: true })}
    >
      Watch
    </Button>
    <RoomRules {room} />
  </Panel>
{:else}
  <PlayerHeading player={room.host}><p>invites you to play Gin Rummy</p></PlayerHeading>
  <Panel>
    <RoomRules {room} />
    <Form label="Join and play" submit={() => watched.join()} />
    <Hint>
      {session.me?.guest ? 'No sign-up needed.' : ''} You will play as
      <bdi>{session.me?.name}</bdi>.
    </Hint>
    <ChangeName />
  </Panel>
{/if}
