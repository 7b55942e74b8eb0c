<script lang="ts">
  import { onMount } from 'svelte';
  import { loadCatalogue } from '../api/catalogue';
  import { messageOf } from '../api/client';
  import { openSession, session } from '../api/session.svelte';
  import type { Catalogue } from '../api/types';
  import LessonTile from '../learn/LessonTile.svelte';
  import { isNewcomer } from '../learn/newcomer';
  import Readiness from '../offline/Readiness.svelte';
  import { reach } from '../offline/reach.svelte';
  import { standalone } from '../offline/standalone';
  import PracticeDialog from '../practice/PracticeDialog.svelte';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Face from '../ui/Face.svelte';
  import Tile from '../ui/Tile.svelte';
  import { toast } from '../ui/toast.svelte';
  import Masthead from './Masthead.svelte';
  import Unfinished from './Unfinished.svelte';

  const NEEDS_SERVER = 'Needs a connection';

  let practice = $state.raw<Catalogue | null>(null);
  let adjusting = $state(false);

  async function choosePractice() {
    try {
      practice = await loadCatalogue();
    } catch (error) {
      toast(messageOf(error));
    }
  }

  // A head start. If either fails, it is asked for again when it is needed, and reported then.
  onMount(() => void Promise.allSettled([openSession(), loadCatalogue()]));
</script>

<svelte:head><title>Knockwood · Gin Rummy</title></svelte:head>

<div class="home felt">
  <header class="wood">
    <div class="bar">
      {#if session.me}
        <a class="me" href="#/account">
          <Face name={session.me.avatar} size="44px" framed />
          <span>
            <b>{session.me.name}</b>
            <small>{session.me.guest ? 'Guest · sign up or sign in' : 'Your account'}</small>
          </span>
        </a>
      {/if}
      <Button icon="settings" aria-label="Settings" onclick={() => (adjusting = true)} />
    </div>
  </header>

  <main>
    <Masthead />
    <div class="ways">
      <Unfinished />
      <Tile
        primary
        face="fox"
        title="Play a bot"
        detail="Five opponents, any rules"
        onclick={choosePractice}
      />
      {#if isNewcomer()}
        <LessonTile />
      {/if}
      {#if !standalone}
        <Tile
          face="trophy"
          title="Play ranked"
          detail={reach.server ? 'Meet someone at your level' : NEEDS_SERVER}
          disabled={!reach.server}
          href="#/ranked"
        />
        <Tile
          face="old-key"
          title="Play a friend"
          detail={reach.server ? 'Open a room, or enter a code' : NEEDS_SERVER}
          disabled={!reach.server}
          href="#/friend"
        />
      {/if}
      <div class="links">
        <Button icon="book" href="#/learn">How to play</Button>
        {#if reach.server}
          <Button icon="chart" href="#/profile">Profile</Button>
          <Button icon="trophy" href="#/leaderboard">Leaderboard</Button>
        {:else}
          <Button icon="chart" href="#/practice-record">Practice record</Button>
        {/if}
      </div>
    </div>
  </main>

  <footer class="wood"><Readiness>Free for everyone. No adverts, no sign-up.</Readiness></footer>
</div>

{#if practice}
  <PracticeDialog catalogue={practice} onclose={() => (practice = null)} />
{/if}
{#if adjusting}
  <SettingsDialog onclose={() => (adjusting = false)} />
{/if}

<style>
  .home {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    overflow-x: clip;
  }

  header {
    padding-top: env(safe-area-inset-top);
    border-bottom: 2px solid var(--brass-dark);
    box-shadow: 0 4px 14px rgb(0 0 0 / 0.45);
  }

  .bar,
  .me {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .bar {
    justify-content: end;
    max-width: 68rem;
    margin: 0 auto;
    padding: 7px max(12px, env(safe-area-inset-left));
  }

  .me {
    flex: 1;
    min-width: 0;
    text-decoration: none;
  }

  .me span {
    display: grid;
    line-height: 1.25;
  }

  .me b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 25rem);
    place-content: center;
    align-items: center;
    gap: clamp(14px, 3vh, 32px) 6vw;
    padding: 16px 16px 24px;
  }

  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  /* A row of plain buttons, for what is not a way to play. */
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .links > :global(*) {
    flex: 1;
  }

  footer {
    padding: 8px 12px max(8px, env(safe-area-inset-bottom));
    border-top: 2px solid var(--brass-dark);
    font-size: 0.85rem;
    text-align: center;
  }

  @media (min-width: 640px) and (orientation: landscape) {
    main {
      grid-template-columns: minmax(0, 32rem) minmax(20rem, 25rem);
      padding-inline: 4vw;
    }
  }
</style>
