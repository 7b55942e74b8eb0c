<!-- One puzzle after another, for as long as `next` has one to set. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../api/client';
  import { pageTitle } from '../api/site.svelte';
  import { type Label, t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { syncAnswers } from './answers.svelte';
  import { Attempt, type Setting } from './attempt.svelte';
  import PuzzleTable from './PuzzleTable.svelte';

  interface Props {
    title: string;
    /** Where Back leads, and the end. */
    above: string;
    /** `round` counts from 0. It gives a puzzle, or says why there is none. */
    next: (round: number) => Promise<Setting | Label>;
    /** There is only the one. */
    single?: boolean;
  }

  const { title, above, next, single = false }: Props = $props();

  let round = 0;
  let opening = $state.raw(untrack(open));

  async function open() {
    await syncAnswers();
    const setting = await next(round);
    return typeof setting === 'string' ? setting : Attempt.open(setting);
  }

  function moveOn() {
    round += 1;
    opening = open();
  }
</script>

<svelte:head><title>{pageTitle(title)}</title></svelte:head>

{#await opening}
  <Notice title={t('puzzles.loading')} waiting />
{:then attempt}
  {#if typeof attempt === 'string'}
    <Notice {title} message={t(attempt)}>
      <Button kind="primary" href={above}>{t('puzzles.done')}</Button>
    </Notice>
  {:else}
    {#key attempt}
      <PuzzleTable {attempt} {title} {above} onnext={single ? undefined : moveOn} />
    {/key}
  {/if}
{:catch error}
  <Notice title={t('common.did_not_load')} message={messageOf(error)}>
    <Button kind="primary" onclick={() => (opening = open())}>{t('common.try_again')}</Button>
    <Button href={above}>{t('common.back')}</Button>
  </Notice>
{/await}
