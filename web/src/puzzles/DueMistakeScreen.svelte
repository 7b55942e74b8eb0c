<!-- The mistakes that are due, one after another. -->
<script lang="ts">
  import { t } from '../language/words';
  import { answers } from './answers.svelte';
  import { ownMistakes } from './mistakes';
  import Series from './Series.svelte';
  import { sortMistakes, today } from './standing';

  async function next() {
    const day = today();
    const [puzzle] = sortMistakes(ownMistakes(), answers(), day).due;
    return puzzle ? { puzzle, day } : 'mistakes.all_done';
  }
</script>

<Series title={t('mistakes.title')} above="#/puzzles/mistakes" {next} />
