<!-- All 52 cards, by the chance that they hold each one, or that it would meld for them. -->
<script lang="ts">
  import { percentOf } from '../language/formats';
  import { t } from '../language/words';
  import CardName from '../ui/CardName.svelte';
  import Choice from '../ui/Choice.svelte';
  import Hint from '../ui/Hint.svelte';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import Deck from './Deck.svelte';
  import type { Analysis } from './questions';

  const { analysis }: { analysis: Analysis } = $props();

  const MAPS = ['held', 'danger'] as const;
  const SAFE = 0.1;

  let shown = $state<(typeof MAPS)[number]>('held');

  const options = $derived(MAPS.map((value) => ({ value, label: t(`board.map.${value}`) })));
  const readings = $derived(Object.fromEntries(analysis.cards.map((each) => [each.card, each])));

  function chanceOf({ place, held, danger }: Analysis['cards'][number]) {
    if (shown === 'danger') return danger;
    return place === 'hand' || place === 'pile' ? null : held;
  }
</script>

<Panel>
  <Choice label={t('board.map')} {options} bind:value={shown} />
  <Deck>
    {#snippet cell(card)}
      {const place = $derived(analysis.assumed.includes(card) ? 'assumed' : readings[card].place)}
      {const chance = $derived(chanceOf(readings[card]))}
      <div class={place}>
        <CardName {card} />
        {#if place !== 'unseen'}
          <span class="spoken">{t(`board.where.${place}`)}</span>
        {/if}
        {#if chance !== null}
          <b class={[shown, { safe: shown === 'danger' && chance < SAFE }]} style:--chance={chance}>
            {percentOf(chance)}
          </b>
        {:else}
          <b aria-hidden="true">
            {#if place === 'assumed'}
              ?
            {:else}
              <Icon name={place === 'hand' ? 'person' : place === 'pile' ? 'close' : 'eye'} />
            {/if}
          </b>
        {/if}
      </div>
    {/snippet}
  </Deck>
  <Hint>{t(`board.map_explained.${shown}`)}</Hint>
</Panel>

<style>
  /* On a card's paper, where the suits' colours hold in any theme. */
  div {
    position: relative;
    display: grid;
    grid-template-rows: 1.55em 1.15em;
    place-items: center;
    overflow: hidden;
    border: 1px solid rgb(60 40 10 / 0.3);
    border-radius: 7px;
    background: var(--card-paper);
    color: #2f2114;
  }

  b {
    display: grid;
    place-content: center;
    place-self: stretch;
    font-size: 0.76em;
    line-height: 1;
    white-space: nowrap;
  }

  .held {
    background: rgb(240 160 20 / calc(var(--chance) * 1.2));
  }

  .danger {
    background: rgb(240 110 85 / calc(var(--chance) * 1.2));
  }

  .safe {
    background: #b5e3c2;
  }

  .hand {
    border-color: #17603f;
    outline: 2px solid #17603f;
    outline-offset: -2px;
  }

  .pile,
  .assumed {
    border-color: transparent;
    background: repeating-linear-gradient(135deg, #d5c8ac 0 3px, #ece3cf 3px 7px);
  }
</style>
