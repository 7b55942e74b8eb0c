<script lang="ts">
  import { onMount } from 'svelte';
  import SiteNotice from '../admin/SiteNotice.svelte';
  import { loadCatalogue } from '../api/catalogue';
  import { openSession } from '../api/session.svelte';
  import { siteName } from '../api/site.svelte';
  import { standalone } from '../api/standalone';
  import type { Catalogue } from '../api/types';
  import OpenTables from '../challenges/OpenTables.svelte';
  import Waiting from '../challenges/Waiting.svelte';
  import Upcoming from '../events/Upcoming.svelte';
  import { t } from '../language/words';
  import LessonTile from '../learn/LessonTile.svelte';
  import { isNewcomer } from '../learn/newcomer';
  import Readiness from '../offline/Readiness.svelte';
  import OnlineFriends from '../people/OnlineFriends.svelte';
  import PracticeDialog from '../practice/PracticeDialog.svelte';
  import DailyTile from '../puzzles/DailyTile.svelte';
  import Tile from '../ui/Tile.svelte';
  import { orToast } from '../ui/toast.svelte';
  import HomeBar from './HomeBar.svelte';
  import Masthead from './Masthead.svelte';
  import OnlineTile from './OnlineTile.svelte';
  import Unfinished from './Unfinished.svelte';

  let practice = $state.raw<Catalogue | null>(null);

  const choosePractice = orToast(async () => (practice = await loadCatalogue()));

  // A head start. If either fails, it is asked for again when it is needed, and reported then.
  onMount(() => void Promise.allSettled([openSession(), loadCatalogue()]));
</script>

<svelte:head><title>{siteName()} · {t('home.game')}</title></svelte:head>

<div class="home felt">
  <HomeBar />
  <main>
    <div class="news">
      <Masthead />
      <div class="waiting">
        <SiteNotice />
        <Upcoming />
        <Waiting />
        <Unfinished />
        <OnlineFriends />
        <OpenTables most={1} />
      </div>
    </div>
    <div class="ways">
      <Tile
        primary
        face="fox"
        title={t('home.bot')}
        detail={t('home.bot_detail')}
        onclick={choosePractice}
      />
      {#if isNewcomer()}
        <LessonTile />
      {/if}
      {#if !standalone}
        <OnlineTile
          face="trophy"
          title={t('home.ranked')}
          detail={t('home.ranked_detail')}
          href="#/ranked"
        />
        <OnlineTile
          face="old-key"
          title={t('home.friend')}
          detail={t('home.friend_detail')}
          href="#/friend"
        />
        <div class="pair">
          <OnlineTile
            small
            face="waving-hand"
            title={t('home.tables')}
            detail={t('home.tables_detail')}
            href="#/tables"
          />
          <OnlineTile
            small
            face="money-bag"
            title={t('home.stakes')}
            detail={t('home.stakes_detail')}
            href="#/stakes"
          />
        </div>
      {/if}
      {#if !isNewcomer()}
        <DailyTile reminder />
      {/if}
    </div>
  </main>
  <footer><Readiness>{t('home.free')}</Readiness></footer>
</div>

{#if practice}
  <PracticeDialog catalogue={practice} onclose={() => (practice = null)} />
{/if}

<style>
  .home {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: var(--screen-height);
    overflow-x: clip;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 25rem);
    place-content: center;
    align-items: center;
    gap: clamp(12px, 2.4vh, 32px) 5vw;
    padding: 12px 16px;
  }

  .news,
  .waiting,
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(11px, 1.8vh, 16px);
  }

  .waiting:global(:not(:has(*))) {
    display: none;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    gap: 10px;
  }

  footer {
    padding: 0 12px 8px;
    font-size: 0.85rem;
    text-align: center;
  }

  /* The daily puzzle takes its room from the fan, so that the footer stays in view. */
  main:has(.pair + :global(.small)) {
    --fan-yields: 26px;

    @media (max-height: 719px) and (orientation: portrait) {
      :global(.fan) {
        display: none;
      }
    }
  }

  /* Unless the window is tall, what needs the player takes the place of the name. */
  @media (max-width: 899px), (max-height: 999px) {
    .news:global(:has(.waiting *)) > :global(.masthead) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  /* A desktop's window has room for the name above one thing that waits. */
  @media (min-width: 900px) and (min-height: 680px) and (orientation: landscape) {
    .news:global(:not(:has(.waiting > * + *, .waiting li + li))) > :global(.masthead) {
      position: static;
      clip-path: none;
    }
  }

  @media (min-width: 640px) and (orientation: landscape) {
    main {
      grid-template-columns: minmax(0, 30rem) minmax(18rem, 25rem);
      padding-inline: 3vw;
    }
  }

  @media (min-width: 640px) and (max-height: 480px) {
    main {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      column-gap: 16px;
      align-items: start;
    }

    main:global(:has(.waiting *)) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding-inline: 12px;
    }

    .news:global(:not(:has(.waiting *))) {
      align-self: center;
    }
  }
</style>
