<script lang="ts">
  import { session } from '../api/session.svelte';
  import { t } from '../language/words';
  import Tile from '../ui/Tile.svelte';
  import { answers, syncAnswers } from './answers.svelte';
  import { streakOf, today } from './standing';

  /** As a `reminder` it is small, and goes once the puzzle is answered. */
  const { reminder = false }: { reminder?: boolean } = $props();

  let day = $state(today());

  const { length: days, done } = $derived(streakOf(answers(), day));

  // An account may have kept its streak on another device.
  $effect(() => {
    if (session.me && !session.me.guest) void syncAnswers();
  });
</script>

<!-- An installed app is often left open overnight. -->
<svelte:document onvisibilitychange={() => (day = today())} />

{#if !(reminder && done)}
  <Tile
    small={reminder}
    face="fire"
    title={t('puzzles.daily')}
    detail={t(done ? 'puzzles.daily_done' : 'puzzles.daily_waiting', { days })}
    href="#/puzzles/daily"
  />
{/if}
