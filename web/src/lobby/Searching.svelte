<!-- Waiting in any queue. Leaving this screen, by whatever way, leaves the queue. -->
<script lang="ts">
  import { onDestroy, type Snippet, untrack } from 'svelte';
  import { api } from '../api/client';
  import { pageTitle } from '../api/site.svelte';
  import { go } from '../browser/router.svelte';
  import { ticking } from '../browser/ticking';
  import { minutesAndSeconds } from '../language/formats';
  import { type Label, t } from '../language/words';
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
    /** Under Cancel, which then stays in sight however much there is. */
    children?: Snippet;
  }

  const { game, join, back, offer, children }: Props = $props();

  let search = $state.raw(new Search(untrack(() => join)));
  onDestroy(() => search.cancel());

  // A closing tab destroys nothing, and a bot could still be dealt in with nobody there.
  const leave = () => api.DELETE('/api/v1/search', { keepalive: true });

  const now = ticking(250);
  const seconds = $derived(Math.max(0, Math.floor((now() - search.since) / 1000)));
  const outlook = $derived.by((): Label => {
    if (search.interrupted) return 'lobby.connection_lost';
    if (search.status?.state !== 'searching') return 'lobby.joining';
    if (search.status.capped) return 'lobby.capped';
    if (search.status.stake) return 'lobby.fee_comes_back';
    return search.status.bot_in == null ? 'lobby.people_only' : 'lobby.bot_soon';
  });
</script>

<svelte:head><title>{pageTitle(t('lobby.finding'))}</title></svelte:head>
<svelte:window onpagehide={leave} />

{#if search.refusal}
  <Notice
    title={t(search.refusal.code === 'search.wait' ? 'lobby.short_break' : 'lobby.cannot_join')}
    message={search.refusal.message}
  >
    <Button href="#/">{t('common.home')}</Button>
    <Button kind="primary" onclick={() => (search = new Search(join))}
      >{t('common.try_again')}</Button
    >
  </Notice>
{:else if search.refunded}
  <Notice
    title={t('lobby.nobody_came')}
    message={t(search.capped ? 'lobby.refunded_capped' : 'lobby.refunded')}
  >
    <Button onclick={() => go(back, { replace: true })}>{t('common.back')}</Button>
    <Button kind="primary" onclick={() => (search = new Search(join))}
      >{t('lobby.wait_again')}</Button
    >
  </Notice>
{:else}
  <main class="felt">
    <EmptySeat />
    <div>
      <h1>{t('lobby.finding')}</h1>
      <p class="game">{game} · <span role="timer">{minutesAndSeconds(seconds)}</span></p>
      <p role="status">{t(outlook)}</p>
    </div>
    {#if search.status}
      {@render offer?.(search.status)}
    {/if}
    <Button onclick={() => go(back, { replace: true })}>{t('common.cancel')}</Button>
    {@render children?.()}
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

  main > :global(section) {
    width: min(100vw - 24px, 28rem);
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
