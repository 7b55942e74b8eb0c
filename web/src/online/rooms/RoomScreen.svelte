<!-- Where a room's code or link leads. Whoever has a seat goes straight on to the table. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { go } from '../../router.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import { codeIn } from './codes';
  import Hosting from './Hosting.svelte';
  import Invitation from './Invitation.svelte';
  import { WatchedRoom } from './room.svelte';

  const { code }: { code: string } = $props();

  const TITLES: Record<string, string> = {
    'room.not_found': 'No such room',
    'room.expired': 'This room has expired',
  };

  // Spaces in an address arrive escaped.
  const watched = new WatchedRoom(untrack(() => codeIn(code.replaceAll('%20', ''))));
  onDestroy(watched.stop);

  const { room, problem } = $derived(watched);
  const ownMatch = $derived(room?.seat == null ? null : room.match);

  $effect(() => {
    if (ownMatch) go(`/match/${ownMatch}`, { replace: true });
  });
</script>

{#if problem && !(problem.passing && room)}
  <Notice title={TITLES[problem.code] ?? 'The room did not open'} message={problem.message}>
    <Button href="#/">Home</Button>
    {#if !problem.passing}
      <Button kind="primary" href="#/friend">Enter a code</Button>
    {/if}
  </Notice>
{:else if !room || ownMatch}
  <Notice title="Finding the room…" waiting />
{:else}
  <Page title="Private room" narrow>
    {#if room.seat === 0}
      <Hosting {watched} {room} />
    {:else}
      <Invitation {watched} {room} />
    {/if}
  </Page>
{/if}
