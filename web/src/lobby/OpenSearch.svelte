<!-- A search that a reload, a lost connection or another tab has left in the queue. -->
<script lang="ts">
  import { onNews } from '../api/news.svelte';
  import { go } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Panel from '../ui/Panel.svelte';
  import { queueEntry, type SearchStatus } from './queue-entry.svelte';
  import { searchAtStake } from './stake-choice';

  const search = $derived(queueEntry.leaving === 'yes' ? null : queueEntry.search);

  $effect(() => onNews('search', () => queueEntry.look()));

  function news({ stake: fee }: SearchStatus) {
    if (queueEntry.leaving === 'no')
      return fee ? t('lobby.fee_held', { fee }) : t('lobby.for_ranked');
    return fee ? t('lobby.cancelling_fee', { fee }) : t('lobby.cancelling');
  }

  const resume = ({ stake, pool }: SearchStatus) =>
    stake ? searchAtStake(stake) : go(`/ranked/${pool}`);
</script>

{#if search}
  <Panel title={t('lobby.still_open')}>
    <p role="status">{news(search)}</p>
    <ButtonRow>
      <Button onclick={() => queueEntry.leave()}>{t('common.cancel')}</Button>
      <Button kind="primary" onclick={() => resume(search)}>{t('lobby.keep_waiting')}</Button>
    </ButtonRow>
  </Panel>
{/if}
