<!-- Finished matches, newest first, a page at a time. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import Form from '../ui/Form.svelte';
  import HistoryRow from './HistoryRow.svelte';

  type Matches = Schemas['PastMatch'][];

  interface Props {
    first: Matches;
    total: number;
    pageBefore: (match?: string) => Promise<Matches>;
    /** The link to a match's review, for a player who may see it. */
    reviewOf?: (match: string) => string;
  }

  const { first, total, pageBefore, reviewOf }: Props = $props();

  let matches = $derived(first);

  async function showMore() {
    const shown = matches;
    const older = await pageBefore(shown.at(-1)?.id);
    // The player may have chosen other matches to look at meanwhile.
    if (matches === shown) matches = [...shown, ...older];
  }
</script>

<ol aria-label={t('history.title')}>
  {#each matches as match (match.id)}
    {const { player_id } = $derived(match.opponent)}
    <HistoryRow
      {match}
      href={player_id ? `#/player/${player_id}` : undefined}
      review={reviewOf?.(match.id)}
    />
  {/each}
</ol>
{#if matches.length < total}
  <Form kind="plain" label={t('history.older')} submit={showMore} />
{/if}
