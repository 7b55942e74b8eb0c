<!-- Every way to get better at the game, with the lesson first for a newcomer. -->
<script lang="ts">
  import { standalone } from '../api/standalone';
  import { t } from '../language/words';
  import LessonTile from '../learn/LessonTile.svelte';
  import { isNewcomer } from '../learn/newcomer';
  import DailyTile from '../puzzles/DailyTile.svelte';
  import Page from '../ui/Page.svelte';
  import Tile from '../ui/Tile.svelte';
  import Tiles from '../ui/Tiles.svelte';
  import OnlineTile from './OnlineTile.svelte';

  const newcomer = isNewcomer();
</script>

{#snippet basics()}
  <h2>{t('learn.basics')}</h2>
  <Tiles>
    <LessonTile primary={newcomer} />
    <Tile
      face="popcorn"
      title={t('guide.watch')}
      detail={t('guide.watch_detail')}
      href="#/learn/watch"
    />
    <Tile
      face="owl"
      title={t('common.how_to_play')}
      detail={t('learn.guide_detail')}
      href="#/learn/guide"
    />
  </Tiles>
{/snippet}

<Page title={t('tabs.learn')}>
  {#if newcomer}
    {@render basics()}
  {/if}
  <h2>{t('learn.improve')}</h2>
  <Tiles>
    <DailyTile />
    <Tile
      face="thinking-face"
      title={t('puzzles.title')}
      detail={t('learn.puzzles_detail')}
      href="#/puzzles"
    />
    <Tile
      face="face-with-monocle"
      title={t('mistakes.title')}
      detail={t('learn.mistakes_detail')}
      href="#/puzzles/mistakes"
    />
    <Tile
      face="crystal-ball"
      title={t('learn.board')}
      detail={t('learn.board_detail')}
      href="#/analysis"
    />
    {#if !standalone}
      <OnlineTile
        face="shooting-star"
        title={t('progress.title')}
        detail={t('learn.progress_detail')}
        href="#/progress"
      />
    {/if}
  </Tiles>
  {#if !newcomer}
    {@render basics()}
  {/if}
</Page>

<style>
  h2 {
    font-size: 1.3rem;
  }

  h2:not(:first-child) {
    margin-top: 8px;
  }
</style>
