<!-- Each hand as it was entered, whether or not it counts. Pressing one corrects it. -->
<script lang="ts">
  import { phrase, t } from '../../language/words';
  import Icon from '../../ui/Icon.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { asksUpcard, type Hand, isSummed, type Sheet } from '../sheets';
  import { entryText, outcomeText } from '../words';

  const { sheet, oncorrect }: { sheet: Sheet; oncorrect: (hand: Hand) => void } = $props();

  const { names, hands, sums } = $derived(sheet);
  const scored = $derived(isSummed(sheet) ? sums.sheet : []);
</script>

<Panel title={t('pad.hands')}>
  <ol aria-label={t('pad.hands')}>
    {#each hands as hand, index (hand.id)}
      {const row = $derived(scored[index])}
      <li>
        <button type="button" onclick={() => oncorrect(hand)}>
          <span class="spoken">{t('pad.correct_hand', { hand: index + 1 })}</span>
          <b aria-hidden="true">{index + 1}</b>
          <span>
            <strong class={{ uncounted: !row }}>
              {row ? outcomeText(row, names) : t('pad.uncounted')}
            </strong>
            {entryText(hand.entry, names)}
            {#if hand.entry.upcard && asksUpcard(sums)}
              <Sentence phrase={phrase('pad.upcard', { card: hand.entry.upcard })} />
            {/if}
          </span>
          <span class="unprinted"><Icon name="pencil" /></span>
        </button>
      </li>
    {/each}
  </ol>
</Panel>

<style>
  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(1.1em, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    width: 100%;
    padding: 10px 0;
    border-top: 1px solid var(--line);
    font-size: min(1.15rem, 6.2vmin);
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }

  strong {
    display: block;
  }

  .uncounted {
    color: var(--bad);
  }

  @media print {
    button {
      padding: 3px 0;
      font-size: 11pt;
    }

    strong {
      display: inline;
      margin-right: 1em;
    }
  }
</style>
