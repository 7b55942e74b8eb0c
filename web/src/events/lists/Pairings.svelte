<!-- Who plays whom, where, and how it came out. For use on paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { numberOf } from '../../language/formats';
  import { t } from '../../language/words';
  import Icon from '../../ui/Icon.svelte';
  import { isBye, playersOf, sideOf } from '../facts';
  import type { Entrant, Pairing } from '../types';
  import { outcomeText, placeOf } from '../words';
  import Player from './Player.svelte';

  interface Props {
    label: string;
    pairings: Pairing[];
    own?: Entrant | null;
    buttons?: Snippet<[pairing: Pairing]>;
  }

  const { label, pairings, own = null, buttons }: Props = $props();

  function noteOn({ result, report, entrants, apart }: Pairing) {
    const how = result?.how;
    if (how === 'absent' || how === 'forfeit' || how === 'organiser') return t(`event.how.${how}`);
    if (result) return result.winner === null && t('event.both_lost');
    if (report) return t('event.unconfirmed', { result: outcomeText(entrants, report) });
    return apart && t('event.apart');
  }
</script>

<ul aria-label={label}>
  {#each pairings as pairing (pairing.id)}
    {const result = $derived(isBye(pairing) ? null : pairing.result)}
    {const note = $derived(noteOn(pairing))}
    <li class={{ own: sideOf(pairing, own) >= 0 }}>
      <div class="match">
        <small class={['place', { real: pairing.real_cards }]}>
          {isBye(pairing) ? t('event.bye') : placeOf(pairing)}
        </small>
        {#each playersOf(pairing) as entrant, side}
          <p class={{ won: result?.winner === side }}>
            <span><Player {entrant} /></span>
            {#if result?.winner === side}
              <Icon name="check" /> <span class="spoken">{t('event.winner')}</span>
            {/if}
            {#if result?.points}
              <span class="points">{numberOf(result.points[side])}</span>
            {/if}
          </p>
        {/each}
        {#if note}
          <small class={{ pressing: !result }}>{note}</small>
        {/if}
      </div>
      <div class="buttons">{@render buttons?.(pairing)}</div>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0 -8px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 12px;
    padding: 8px;
    border-top: 1px solid var(--line);
    line-height: 1.3;
  }

  .own {
    background: var(--paper-sunk);
  }

  .match {
    flex: 1 1 8rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  .place {
    font-weight: 700;
  }

  .real {
    color: var(--accent);
    font-size: 1rem;
    font-weight: 800;
  }

  .pressing {
    color: var(--bad);
    font-weight: 700;
  }

  p {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .won {
    font-weight: 800;
  }

  .won > :global(svg) {
    color: var(--good);
  }

  .points {
    flex: none;
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }

  .buttons {
    display: flex;
    gap: 6px;
    font-size: 0.9rem;
  }

  .buttons:not(:has(:global(*))) {
    display: none;
  }

  .buttons > :global(.button:not(.round)) {
    padding-inline: 0.7em;
  }

  @media print {
    ul {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    li {
      align-items: start;
      padding-block: 3px;
    }
  }
</style>
