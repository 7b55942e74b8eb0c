<!-- Every turn of the hand so far, as the solver saw it. -->
<script lang="ts">
  import type { Update } from '../api/types';
  import { phrase, t } from '../language/words';
  import CardName from '../ui/CardName.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import type { Turn } from './turns';

  const { update, turns, onclose }: { update: Update; turns: Turn[]; onclose: () => void } =
    $props();

  function begun({ action, card }: Turn) {
    if (action === 'pass') return phrase('puzzles.turn.passed');
    if (!card) return phrase('puzzles.turn.drew_unseen');
    return phrase(action === 'take' ? 'puzzles.turn.took' : 'puzzles.turn.drew', { card });
  }
</script>

<Dialog title={t('puzzles.history_title')} {onclose}>
  <p><Sentence phrase={phrase('puzzles.upcard', { card: update.hand?.upcard ?? '' })} /></p>
  {#if turns.length}
    <table>
      <thead>
        <tr>
          <th scope="col">{t('puzzles.turn.who')}</th>
          <th scope="col">{t('puzzles.turn.in')}</th>
          <th scope="col">{t('puzzles.turn.out')}</th>
        </tr>
      </thead>
      <tbody>
        {#each turns as turn}
          {const own = $derived(turn.seat === update.seat)}
          <tr class={{ own }}>
            <th scope="row">{t(own ? 'common.you' : 'puzzles.opponent')}</th>
            <td><Sentence phrase={begun(turn)} /></td>
            <td>
              {#if turn.thrown}
                <CardName card={turn.thrown} />
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: left;
  }

  th,
  td {
    padding: 5px 6px;
    hyphens: auto;
  }

  thead {
    color: var(--ink-soft);
    font-size: 0.85em;
  }

  tbody tr:not(.own) {
    background: var(--paper-sunk);
  }
</style>
