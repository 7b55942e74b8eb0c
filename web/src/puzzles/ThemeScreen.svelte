<!-- Rated puzzles on one theme, or on any. The address names the one on show, so it can be shared. -->
<script lang="ts">
  import { rewrite } from '../browser/router.svelte';
  import { t } from '../language/words';
  import { answers } from './answers.svelte';
  import { dailyPuzzle, loadPuzzles, nextPuzzle } from './collection';
  import Series from './Series.svelte';
  import { today } from './standing';
  import { isTheme } from './themes';

  const { theme, id }: { theme: string; id?: string } = $props();

  const title = $derived(isTheme(theme) ? t(`puzzles.theme.${theme}`) : t('puzzles.title'));

  async function next(round: number) {
    const [puzzles, day] = [await loadPuzzles(), today()];
    const named = round ? undefined : id;
    const puzzle = named
      ? puzzles.find((each) => each.id === named)
      : nextPuzzle(puzzles, theme, answers(), day);
    const known = !named && (theme === 'mixed' || isTheme(theme));
    if (!puzzle) return known ? 'puzzles.none_left' : 'common.no_such_address';
    // The player may have left while it loaded.
    if (location.hash.startsWith(`#/puzzles/${theme}`)) rewrite(`#/puzzles/${theme}/${puzzle.id}`);
    return { puzzle, day, daily: puzzle === dailyPuzzle(puzzles, day) };
  }
</script>

<Series {title} above="#/puzzles" {next} />
