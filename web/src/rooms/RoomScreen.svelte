<!-- Where a room's code or link leads. Whoever has a match in play goes on to its table. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { go } from '../browser/router.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import BetweenMatches from './BetweenMatches.svelte';
  import { codeIn } from './codes';
  import Hosting from './Hosting.svelte';
  import Invitation from './Invitation.svelte';
  import { mayFollow, WatchedRoom } from './room.svelte';

  const { code }: { code: string } = $props();

  const TITLES: Record<string, string> = {
    'room.not_found': 'No such room',
    'room.expired': 'This room has expired',
  };

  const watched = new WatchedRoom(untrack(() => codeIn(code)));
  onDestroy(watched.stop);

  const { room, problem } = $derived(watched);
  const due = $derived(room?.playing && room.seat !== null);
  const sitDown = () => go(`/match/${room?.match}`, { replace: true });

  $effect(() => {
    if (room && due && mayFollow(room)) sitDown();
  });
</script>

{#if problem && !(problem.passing && room)}
  <Notice title={TITLES[problem.code] ?? 'The room did not open'} message={problem.message}>
    <Button href="#/">Home</Button>
    {#if !problem.passing}
      <Button kind="primary" href="#/friend">Enter a code</Button>
    {/if}
  </Notice>
{:else if room && due && !mayFollow(room)}
  <Notice title="Ready to play?" message="The turn clock starts once you are both at the table.">
    <Button kind="primary" onclick={sitDown}>Go to the table</Button>
  </Notice>
{:else if !room || due}
  <Notice title="Finding the room…" waiting />
{:else}
  <Page title="Private room" narrow>
    {#if room.seat !== null && room.match}
      <BetweenMatches {watched} {room} />
    {:else if room.seat === 0}
      <Hosting {watched} {room} />
    {:else}
      <Invitation {watched} {room} />
    {/if}
  </Page>
{/if}
