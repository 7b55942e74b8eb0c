<!-- The real table over a strip of paper, which asks the question and then explains the answer. -->
<script lang="ts">
  import { backLink } from '../browser/router.svelte';
  import { marksFor } from '../coach/words';
  import { t } from '../language/words';
  import Pointer from '../table/pointer/Pointer.svelte';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import type { Attempt } from './attempt.svelte';
  import Explanation from './Explanation.svelte';
  import HistoryDialog from './HistoryDialog.svelte';
  import Question from './Question.svelte';
  import { turnsIn } from './turns';

  interface Props {
    attempt: Attempt;
    title: string;
    above: string;
    onnext?: () => void;
  }

  const { attempt, title, above, onnext }: Props = $props();

  let recalling = $state(false);

  const { setting, update, verdict } = $derived(attempt);
  const turns = $derived(turnsIn(update.hand?.history ?? []));

  /** So that the words are read out, and can be scrolled by keyboard. */
  function takeFocus(words: HTMLElement) {
    words.tabIndex = 0;
    words.focus();
  }
</script>

<div class="with-strip wood">
  <div>
    <Table connection={attempt} locked={verdict !== null} resignable={false} captioned>
      {#snippet tools()}
        <Button icon="back" aria-label={t('common.back')} {...backLink(above)} />
      {/snippet}
    </Table>
  </div>
  <section class="paper" aria-label={title}>
    {#key verdict}
      <div class="words" {@attach takeFocus}>
        {#if verdict}
          <Explanation {setting} {verdict} />
        {:else}
          <Question {setting} {update} {turns} />
        {/if}
      </div>
    {/key}
    <div class="buttons">
      <Button onclick={() => (recalling = true)}>{t('puzzles.history')}</Button>
      {#if verdict}
        <Button href="#/analysis/{verdict.board}">{t('puzzles.analyse')}</Button>
        {#if onnext}
          <Button kind="primary" onclick={onnext}>{t('puzzles.next')}</Button>
        {:else}
          <Button kind="primary" href={above}>{t('puzzles.done')}</Button>
        {/if}
      {/if}
    </div>
  </section>
  {#if verdict}
    <Pointer marks={marksFor(verdict.best)} />
  {/if}
</div>

{#if recalling}
  <HistoryDialog {update} {turns} onclose={() => (recalling = false)} />
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 14px;
    min-height: 5.6em;
    padding: 8px 12px 10px;
    /* Large text grows only as far as leaves a table above it. */
    font-size: min(0.9rem, max(16px, 4.6vmin));
  }

  .words {
    flex: 99 1 12em;
    min-width: 0;
    max-height: 36dvh;
    padding: 1px;
    overflow-y: auto;
    outline: none;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }

  .buttons {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: 6px;
  }

  .buttons > :global(.button) {
    flex: 1;
    padding-inline: 0.7em;
  }

  /* On a phone that lies on its side, the words need the width. */
  @media (max-height: 480px) and (orientation: landscape) {
    section {
      font-size: min(0.9rem, 14.4px);
    }

    .buttons {
      display: grid;
      flex: none;
    }

    .buttons > :global(:nth-child(3)) {
      grid-column: span 2;
    }
  }

  @media (min-width: 900px) and (min-height: 620px) {
    section {
      margin-bottom: 12px;
      padding-inline: 20px;
      font-size: 1.05rem;
    }
  }
</style>
