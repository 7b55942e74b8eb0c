<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import { orToast } from '../ui/toast.svelte';
  import PlayerLink from './PlayerLink.svelte';
  import ReportedMatch from './ReportedMatch.svelte';
  import { setDealtWith } from './requests';
  import { momentOf } from './words';

  interface Props {
    report: Schemas['FiledReport'];
    /** Whether to say whom it is about. */
    named: boolean;
    onmarked: (dealtWith: boolean) => void;
  }

  const { report, named, onmarked }: Props = $props();

  const by = $derived({
    name: report.reporter?.name ?? t('admin.someone_gone'),
    when: momentOf(report.at),
  });
  let looking = $state(false);

  const mark = orToast(async (dealtWith: boolean) => {
    await setDealtWith(report.id, dealtWith);
    onmarked(dealtWith);
  });
</script>

<Panel title={t(`report.reason.${report.reason}`)}>
  {#if named}
    <PlayerLink player={report.reported} banned={report.banned} />
  {/if}
  {#if report.details}
    <blockquote dir="auto">{report.details}</blockquote>
  {/if}
  <Hint>{t('admin.reported_by', by)}</Hint>
  <ButtonRow>
    {#if report.about_a_match}
      <Button icon="chat" onclick={() => (looking = true)}>{t('admin.chat_and_match')}</Button>
    {/if}
    <Button
      kind={report.dealt_with ? 'plain' : 'primary'}
      icon={report.dealt_with ? 'undo' : 'check'}
      onclick={({ detail }) => detail < 2 && mark(!report.dealt_with)}
    >
      {t(report.dealt_with ? 'admin.reopen' : 'admin.mark_dealt_with')}
    </Button>
  </ButtonRow>
</Panel>

{#if looking}
  <ReportedMatch {report} onclose={() => (looking = false)} />
{/if}

<style>
  blockquote {
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    overflow-wrap: anywhere;
  }
</style>
