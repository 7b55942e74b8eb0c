<!-- What the coach makes of the reader's own matches. Nobody else is shown it. For use on paper. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import { numberOf, percentOf, signed, TENTHS } from '../language/formats';
  import { t } from '../language/words';
  import { uploadFinished } from '../offline/saves/uploads';
  import Counts from '../puzzles/Counts.svelte';
  import WhileReviewing from '../puzzles/WhileReviewing.svelte';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Hint from '../ui/Hint.svelte';
  import AccuracyGraph from './AccuracyGraph.svelte';

  /** That of its headings. */
  const { level }: { level: 2 | 3 } = $props();

  const KINDS = ['draw', 'discard', 'knock'] as const;

  async function load() {
    await openSession();
    await uploadFinished();
    return answer(api.GET('/api/v1/me/progress'));
  }
</script>

{#snippet heading(text: string)}
  <svelte:element this={`h${level}`} class="heading">{text}</svelte:element>
{/snippet}

<WhileReviewing {load}>
  {#snippet children(progress)}
    {const { history, accuracy, lost, leak, waiting } = $derived(progress)}
    {const count = $derived(history.length)}
    {#if accuracy !== null}
      {const early = $derived(t('progress.too_few', { count, needed: progress.needed_for_trend }))}
      <div>
        {@render heading(t('progress.accuracy', { accuracy: percentOf(accuracy / 100) }))}
        {#if count > 1}
          <AccuracyGraph {history} />
        {/if}
        <p>
          {progress.accuracy_direction ? t(`progress.trend.${progress.accuracy_direction}`) : early}
        </p>
      </div>
      <div>
        {@render heading(t('progress.lost'))}
        <Counts
          figures={KINDS.map((kind) => [t(`progress.kind.${kind}`), numberOf(lost[kind], TENTHS)])}
        />
        {#if leak}
          <p><b>{t(`progress.leak.${leak}`)}</b></p>
          <ButtonRow>
            <Button kind="primary" href="#/puzzles/{leak}">{t(`progress.drill.${leak}`)}</Button>
            <Button href="#/puzzles/mistakes">{t('mistakes.title')}</Button>
          </ButtonRow>
        {:else if count < progress.needed_for_leak}
          <p>{t('progress.too_few_for_leak', { needed: progress.needed_for_leak })}</p>
        {:else}
          <p>{t('progress.no_leak')}</p>
        {/if}
      </div>
      <div>
        {@render heading(t('progress.luck_and_skill'))}
        <Counts
          figures={[
            [t('progress.by_luck'), signed(progress.luck, TENTHS)],
            [t('progress.by_skill'), signed(progress.skill, TENTHS)],
          ]}
        />
        <p>{progress.luck_direction ? t(`progress.luck.${progress.luck_direction}`) : early}</p>
      </div>
      <Hint>{t('progress.explained', { count })}</Hint>
    {:else if !waiting}
      <p>{t('progress.none')}</p>
      {#if level === 2}
        <Button kind="primary" href="#/">{t('profile.play')}</Button>
      {/if}
    {/if}
  {/snippet}
</WhileReviewing>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  div + div {
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }

  .heading {
    font-size: 1.1rem;
  }
</style>
