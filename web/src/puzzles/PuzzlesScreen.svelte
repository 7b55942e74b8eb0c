<!-- The puzzle rating, and the ways in: at the player's level, the daily one, or by theme. -->
<script lang="ts">
  import { numberOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Hint from '../ui/Hint.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { ratingText } from '../ui/ratings';
  import Tile from '../ui/Tile.svelte';
  import Tiles from '../ui/Tiles.svelte';
  import { answers, syncAnswers } from './answers.svelte';
  import Counts from './Counts.svelte';
  import DailyTile from './DailyTile.svelte';
  import { ratingOf } from './standing';
  import { isTheme, THEMES } from './themes';

  const standing = $derived(ratingOf(answers()));
  const solved = $derived(standing.counted.filter((answer) => answer.solved));

  void syncAnswers();
</script>

<Page title={t('puzzles.title')} back="#/learn">
  <Panel>
    <Counts
      figures={[
        [t('puzzles.rating'), ratingText(standing)],
        [t('puzzles.solved'), numberOf(solved.length)],
        [t('puzzles.tried'), numberOf(standing.counted.length)],
      ]}
    />
    <Button kind="primary" large href="#/puzzles/mixed">{t('puzzles.start')}</Button>
    <Hint>{t(standing.provisional ? 'puzzles.provisional' : 'puzzles.at_your_level')}</Hint>
  </Panel>
  <DailyTile />
  <h2>{t('puzzles.themes')}</h2>
  <Tiles>
    {#each Object.keys(THEMES).filter(isTheme) as theme (theme)}
      <Tile
        face={THEMES[theme]}
        title={t(`puzzles.theme.${theme}`)}
        detail={t(`puzzles.theme_detail.${theme}`)}
        href="#/puzzles/{theme}"
      />
    {/each}
  </Tiles>
</Page>

<style>
  h2 {
    margin-top: 6px;
    font-size: 1.3rem;
  }
</style>
