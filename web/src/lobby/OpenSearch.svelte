<!-- A search that a reload, a lost connection or another tab has left in the queue. -->
<script lang="ts">
  import { go } from '../browser/router.svelte';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Panel from '../ui/Panel.svelte';
  import { queueEntry, type SearchStatus } from './queue-entry.svelte';
  import { enter } from './stake-choice';

  const REFRESH_MS = 2000;

  const search = $derived(queueEntry.leaving === 'yes' ? null : queueEntry.search);
  const open = $derived(Boolean(search));

  $effect(() => {
    if (!open) return;
    const timer = setInterval(() => queueEntry.look(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  function news({ stake }: SearchStatus) {
    const fee = stake.toLocaleString('en-GB');
    if (queueEntry.leaving === 'no') {
      return stake ? `Your fee of ${fee} coins is held.` : 'It is for a ranked match.';
    }
    return stake
      ? `Cancelling. Your fee of ${fee} coins comes back as soon as the server can be reached.`
      : 'It will be cancelled as soon as the server can be reached.';
  }

  const resume = ({ stake, pool }: SearchStatus) => (stake ? enter(stake) : go(`/ranked/${pool}`));
</script>

{#if search}
  <Panel title="Your search is still open">
    <p role="status">{news(search)}</p>
    <ButtonRow>
      <Button onclick={() => queueEntry.leave()}>Cancel</Button>
      <Button kind="primary" onclick={() => resume(search)}>Keep waiting</Button>
    </ButtonRow>
  </Panel>
{/if}
