<!-- The position at a glance. Each part of it is the button that changes it. -->
<script lang="ts">
  import type { Catalogue } from '../api/types';
  import { t } from '../language/words';
  import { rulesName } from '../rules/summary';
  import CardName from '../ui/CardName.svelte';
  import { rankOf } from '../ui/cards';
  import Icon from '../ui/Icon.svelte';
  import Melds from '../ui/Melds.svelte';
  import type { Editor } from './Editors.svelte';
  import { HAND_SIZE, type Position } from './position';
  import type { Analysis } from './questions';

  interface Props {
    position: Position;
    analysis: Analysis | null;
    presets: Catalogue['presets'];
    editor: Editor | null;
  }

  let { position, analysis, presets, editor = $bindable() }: Props = $props();

  const { hand, taken, upcard, score } = $derived(position);
  const stock = $derived(position.stock ?? analysis?.stock);
  // The analysis may be a tap behind.
  const layout = $derived.by(() => {
    const melds = analysis?.melds.filter((meld) => meld.every((card) => hand.includes(card))) ?? [];
    const unmelded = hand.filter((card) => !melds.flat().includes(card));
    return { melds, unmelded: unmelded.sort((one, other) => rankOf(one) - rankOf(other)) };
  });
</script>

{#snippet row(part: Editor, cards: string[])}
  <button type="button" class="row" onclick={() => (editor = part)}>
    <b>{t(`board.part.${part}`)}</b>
    <span class={['given', part]}>
      {#each cards as card (card)}
        <CardName {card} />
      {:else}
        {t('board.none')}
      {/each}
    </span>
    <Icon name="pencil" />
  </button>
{/snippet}

<button type="button" class="hand" onclick={() => (editor = 'hand')}>
  <span class="caption">{t('board.part.hand')} <Icon name="pencil" /></span>
  <Melds {layout} />
</button>

<div class="paper">
  {@render row('discards', position.discards)}
  {@render row('picked', position.picked)}
  {#if taken || hand.length > HAND_SIZE}
    {@render row('taken', taken ? [taken] : [])}
  {/if}
  {#if upcard}
    {@render row('upcard', [upcard])}
  {/if}
  <button type="button" class="row" onclick={() => (editor = 'terms')}>
    <span class="spoken">{t('board.part.terms')}:</span>
    <span class="terms">
      <span><b>{t('board.stock')}</b> {stock ?? '–'}</span>
      <span><b>{t('board.score')}</b> {score.join('–')}</span>
      <span>{rulesName(position.rules, presets)}</span>
    </span>
    <Icon name="pencil" />
  </button>
</div>

<style>
  .hand {
    display: grid;
    gap: 6px;
    margin-top: -8px;
    border-radius: var(--radius);
  }

  .caption {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    font-weight: 700;
  }

  .paper {
    padding: 2px clamp(12px, 3.6vw, 20px);
  }

  .row {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    min-height: var(--target);
    padding: 6px 0;
    line-height: 1.2;
    text-align: left;
  }

  .row + .row {
    border-top: 1px solid var(--line);
  }

  .row > b {
    flex: 0 0 auto;
    max-width: 60%;
  }

  .row > :global(svg) {
    color: var(--ink-soft);
  }

  .given,
  .terms {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 5px 4px;
  }

  .given {
    justify-content: end;
    color: var(--ink-soft);
  }

  /* The top of the pile. */
  .discards > :global(:last-child) {
    box-shadow: 0 0 0 2px var(--accent);
  }

  .terms {
    column-gap: 14px;
  }
</style>
