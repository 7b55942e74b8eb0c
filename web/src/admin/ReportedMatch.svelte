<script lang="ts">
  import { kindLabel } from '../api/kinds';
  import type { Schemas } from '../api/types';
  import { textOf } from '../chat/words';
  import { numberOf, timeOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Face from '../ui/Face.svelte';
  import { faceName } from '../ui/face-names';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Facts from './Facts.svelte';
  import { reportedMatch } from './requests';
  import { momentOf } from './words';

  const { report, onclose }: { report: Schemas['FiledReport']; onclose: () => void } = $props();

  function factsOf({ kind, began_at, players, points, winner }: Schemas['ReportedMatch']) {
    const began = { name: kindLabel(kind), value: momentOf(began_at) };
    if (winner === null) return [began];
    const scores = players.map(({ name }, seat) => ({
      name: seat === winner ? t('admin.winner', { name }) : name,
      value: numberOf(points[seat] ?? 0),
    }));
    return [began, ...scores];
  }
</script>

<Dialog title={t('admin.chat_and_match')} {onclose}>
  <Loaded load={() => reportedMatch(report.id)}>
    {#snippet children(match)}
      <Facts facts={factsOf(match)} />
      {#each match.chat as { id, seat, kind, content, at } (id)}
        {const speaker = $derived(match.players[seat])}
        <p class={{ reported: speaker?.player_id === report.reported.id }}>
          <small
            ><b><bdi>{speaker?.name}</bdi></b> {timeOf(at)}</small
          >
          {#if kind === 'sticker'}
            <Face name={content} label={faceName(content)} size="36px" />
          {:else}
            <bdi>{textOf({ kind, content })}</bdi>
          {/if}
        </p>
      {:else}
        <Hint>{t('admin.nothing_said')}</Hint>
      {/each}
      {#if match.winner !== null}
        <Button icon="play" href="#/review/report/{report.id}">{t('admin.every_move')}</Button>
      {:else if !match.finished_at}
        <Hint>{t('admin.still_in_play')}</Hint>
      {/if}
    {/snippet}
  </Loaded>
</Dialog>

<style>
  p {
    padding-left: 10px;
    border-left: 4px solid var(--line);
    overflow-wrap: anywhere;
  }

  .reported {
    border-color: var(--bad);
  }

  small {
    display: block;
    color: var(--ink-soft);
  }
</style>
