<!-- What is asked, and what the opponent has shown. -->
<script lang="ts">
  import type { Update } from '../api/types';
  import { t } from '../language/words';
  import CardName from '../ui/CardName.svelte';
  import type { Setting } from './attempt.svelte';
  import type { Turn } from './turns';

  const { setting, update, turns }: { setting: Setting; update: Update; turns: Turn[] } = $props();

  const asked = $derived(update.own?.actions.includes('pass') ? 'upcard' : setting.puzzle.question);
  const theirs = $derived(turns.filter(({ seat }) => seat !== update.seat));
  const taken = $derived(theirs.flatMap(({ card }) => card ?? []));
  const thrown = $derived(theirs.flatMap((turn) => turn.thrown ?? []));
</script>

{#snippet row(label: string, cards: string[])}
  <p>
    {label}
    {#each cards as card}
      <CardName {card} />
    {/each}
  </p>
{/snippet}

<h2>{t(`puzzles.question.${asked}`)}</h2>
{@render row(t(taken.length ? 'puzzles.they_took' : 'puzzles.they_took_nothing'), taken)}
{#if thrown.length}
  {@render row(t('puzzles.they_threw'), thrown)}
{/if}

<style>
  h2 {
    margin-bottom: 2px;
    font-size: 1.25em;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px 4px;
    padding-block: 1px;
  }
</style>
