<script lang="ts">
  import { t } from '../language/words';
  import { dailyPuzzle, loadPuzzles } from './collection';
  import Series from './Series.svelte';
  import { today } from './standing';

  async function next() {
    const day = today();
    return { puzzle: dailyPuzzle(await loadPuzzles(), day), day, daily: true };
  }
</script>

<Series title={t('puzzles.daily')} above="#/puzzles" {next} single />
