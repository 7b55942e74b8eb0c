<!-- The clear errors of one match, by the seat that its review is seen from. -->
<script lang="ts">
  import { once } from '../api/client';
  import { t } from '../language/words';
  import { loadStudy } from '../review/study.svelte';
  import { keepMistakes } from './mistakes';
  import { mistakesIn } from './questions';
  import Series from './Series.svelte';
  import { today } from './standing';

  const { source, id }: { source: string; id: string } = $props();

  const load = once(async () => {
    const { outline, seat, ownSeat } = await loadStudy(source, id);
    const inHistory = source === 'match' && seat === ownSeat;
    const mistakes = await mistakesIn(outline.record, seat, inHistory ? id : undefined);
    // Another player's are only puzzles: they do not come back, and "you" did not play them.
    if (seat !== ownSeat) return mistakes.map((mistake) => ({ ...mistake, played: undefined }));
    keepMistakes(source, id, mistakes);
    return mistakes;
  });

  async function next(round: number) {
    const puzzle = (await load())[round];
    if (puzzle) return { puzzle, day: today() };
    return round ? 'mistakes.match_done' : 'mistakes.none_in_match';
  }
</script>

<Series title={t('mistakes.title')} above="#/review/{source}/{id}" {next} />
