<!-- Every coin in and out, newest first, a page at a time. -->
<script lang="ts">
  import { dayOf, timeOf } from '../language/formats';
  import { phrase, t } from '../language/words';
  import Form from '../ui/Form.svelte';
  import Panel from '../ui/Panel.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import Coins from './Coins.svelte';
  import { type Entry, loadEntries, PAGE_SIZE } from './wallet';
  import { entryText } from './words';

  const { first }: { first: Entry[] } = $props();

  let entries = $derived(first);
  // Every wallet opens with its starting balance, so that entry is the last.
  const more = $derived(entries.length >= PAGE_SIZE && entries.at(-1)?.reason !== 'welcome');

  async function showMore() {
    const before = entries.at(-1)?.id;
    const older = await loadEntries({ before });
    // Collecting the bonus meanwhile starts the list again.
    if (before === entries.at(-1)?.id) entries = [...entries, ...older];
  }
</script>

<Panel title={t('wallet.every_entry')}>
  <ol aria-label={t('wallet.entries')}>
    {#each entries as entry (entry.id)}
      {const { at, amount, match, opponent } = $derived(entry)}
      <li>
        <div>
          {entryText(entry)}
          <small>{dayOf(at)} · {timeOf(at)}</small>
          {#if match && opponent}
            <a href="#/match/{match}"
              ><Sentence phrase={phrase('wallet.match_with', { name: opponent.name })} /></a
            >
          {/if}
        </div>
        <span class={{ gain: amount > 0 }}><Coins {amount} change /></span>
      </li>
    {/each}
  </ol>
  {#if more}
    <Form kind="plain" label={t('wallet.older')} submit={showMore} />
  {/if}
</Panel>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 8px;
    padding: 9px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  a {
    display: inline-block;
    padding-block: 4px;
    color: var(--accent);
    font-size: 0.9rem;
  }

  small {
    display: block;
    color: var(--ink-soft);
  }

  .gain {
    color: var(--good);
  }
</style>
