<script lang="ts">
  import { t } from '../language/words';
  import Tile from '../ui/Tile.svelte';
  import { answers } from './answers.svelte';
  import { streakOf, today } from './standing';

  /** As a `reminder` it is small, and goes once the puzzle is answered. */
  const { reminder = false }: { reminder?: boolean } = $props();

  const { length: days, done } = $derived(streakOf(answers(), today()));
</script>

{#if !(reminder && done)}
  <Tile
    small={reminder}
    face="fire"
    title={t('puzzles.daily')}
    detail={t(done ? 'puzzles.daily_done' : 'puzzles.daily_waiting', { days })}
    href="#/puzzles/daily"
  />
{/if}
