<!-- Waiting in any queue. Leaving this screen, by whatever way, leaves the queue. -->
<script lang="ts">
  import { onDestroy, type Snippet, untrack } from 'svelte';
  import { api } from '../api/client';
  import { go } from '../browser/router.svelte';
  import Button from '../ui/Button.svelte';
  import EmptySeat from '../ui/EmptySeat.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { SearchStatus } from './queue-entry.svelte';
  import { Search } from './search.svelte';

  interface Props {
    /** What is being waited for, such as "Ranked, to 100". */
    game: string;
    /** Joins the queue. */
    join: () => Promise<SearchStatus>;
    back: string;
    /** An alternative to waiting, above Cancel. */
    offer?: Snippet<[status: SearchStatus]>;
  }

  const { game, join, back, offer }: Props = $props();

  let search = $state.raw(new Search(untrack(() => join)));
  onDestroy(() => search.cancel());

  // A closing tab destroys nothing, and a bot could still be dealt in with nobody there.
  const leave = () => api.DELETE('/api/v1/search', { keepalive: true });

  const seconds = $derived(Math.floor((search.status?.waited ?? 0) / 1000));
  const outlook = $derived.by(() => {
    if (search.interrupted) return 'Connection lost. Trying again…';
    if (search.status?.state !== 'searching') return 'Joining the queue…';
    if (search.status.capped)
      return 'Someone is waiting, but a win would pass today’s limit on coins won from one player.';
    if (search.status.stake)
      return 'Your fee is held. It comes back if you cancel or nobody comes.';
    if (search.status.bot_in != null)
      return 'If nobody comes soon, a bot of your strength sits down.';
    return 'Waiting for a person, however long it takes.';
  });
</script>

<svelte:head><title>Finding an opponent · Knockwood</title></svelte:head>
<svelte:window onpagehide={leave} />

{#if search.refusal}
  <Notice
    title={search.refusal.code === 'search.wait' ? 'Time for a short break' : 'You cannot join'}
    message={search.refusal.message}
  >
    <Button href="#/">Home</Button>
    <Button kind="primary" onclick={() => (search = new Search(join))}>Try again</Button>
  </Notice>
{:else if search.refunded}
  <Notice
    title="No opponent this time"
    message={search.capped
      ? 'Your fee has been returned. Someone was waiting, but a win would have taken one of you past today’s limit on coins won from one player.'
      : 'Your fee has been returned.'}
  >
    <Button onclick={() => go(back, { replace: true })}>Back</Button>
    <Button kind="primary" onclick={() => (search = new Search(join))}>Wait again</Button>
  </Notice>
{:else}
  <main class="felt">
    <EmptySeat />
    <div>
      <h1>Finding an opponent</h1>
      <p class="game">
        {game} ·
        <span role="timer">{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}</span>
      </p>
      <p role="status">{outlook}</p>
    </div>
    {#if search.status}
      {@render offer?.(search.status)}
    {/if}
    <Button onclick={() => go(back, { replace: true })}>Cancel</Button>
  </main>
{/if}

<style>
  main {
    --seat: clamp(72px, min(24vw, 22vh), 132px);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: clamp(14px, 6vh, 48px);
    min-height: 100dvh;
    padding: 20px;
    overflow: clip;
    text-align: center;
  }

  main:has(:global(section)) {
    gap: clamp(8px, 2.4vh, 28px);
  }

  h1 {
    font-size: clamp(1.7rem, 5vw, 2.4rem);
  }

  .game {
    margin: 8px 0;
    color: var(--brass-light);
    font-size: 1.2rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  [role="status"] {
    max-width: 28rem;
    min-height: 2.8em;
  }

  main > :global(.button) {
    min-width: 11rem;
  }
</style>
