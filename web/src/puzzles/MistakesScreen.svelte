<script lang="ts">
  import { numberOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { answers, syncAnswers } from './answers.svelte';
  import Counts from './Counts.svelte';
  import { findMistakes, ownMistakes } from './mistakes';
  import { sortMistakes, today } from './standing';
  import WhileReviewing from './WhileReviewing.svelte';

  const load = async () => ({ waiting: await findMistakes(), mistakes: ownMistakes() });

  void syncAnswers();
</script>

<Page title={t('mistakes.title')} back="#/learn" narrow>
  <Panel>
    <p>{t('mistakes.explained')}</p>
    <WhileReviewing {load}>
      {#snippet children({ mistakes, waiting })}
        {const { due, later, learned } = $derived(sortMistakes(mistakes, answers(), today()))}
        {#if mistakes.length}
          <Counts
            figures={[
              [t('mistakes.due'), numberOf(due.length)],
              [t('mistakes.later'), numberOf(later.length)],
              [t('mistakes.learned'), numberOf(learned.length)],
            ]}
          />
          {#if due.length}
            <Button kind="primary" large href="#/puzzles/mistakes/next"
              >{t('mistakes.start')}</Button
            >
          {:else}
            <p>{t('mistakes.all_done')}</p>
          {/if}
        {:else if !waiting}
          <Empty face="owl" title={t('mistakes.none')} message={t('mistakes.none_detail')}>
            <Button kind="primary" href="#/">{t('profile.play')}</Button>
          </Empty>
        {/if}
      {/snippet}
    </WhileReviewing>
  </Panel>
</Page>
