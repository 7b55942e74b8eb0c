<!-- One tap for each card: into the hand, the discards, or what the opponent picked up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import CardKey from './CardKey.svelte';
  import Deck from './Deck.svelte';
  import { PLACES, type Place, type Position, toggle } from './position';

  interface Props {
    first: Place;
    position: Position;
    onclose: () => void;
  }

  let { first, position = $bindable(), onclose }: Props = $props();

  // A phone on its side has room for all four suits only without Done, and Close does as much.
  const low = new MediaQuery('max-height: 420px');

  let place = $state(untrack(() => first));

  const options = $derived(
    PLACES.map((value) => ({
      value,
      label: t(`board.place.${value}`),
      hint: t('board.card_count', { count: position[value].length }),
    })),
  );
</script>

{#snippet done()}
  <Button kind="primary" onclick={onclose}>{t('common.done')}</Button>
{/snippet}

<Dialog title={t('board.tap_cards')} actions={low.current ? undefined : done} {onclose}>
  <div>
    <Choice label={t('board.where')} {options} bind:value={place} />
    <p role="status">{t(`board.how.${place}`)}</p>
    <Deck>
      {#snippet cell(card)}
        {const now = $derived(PLACES.find((each) => position[each].includes(card)))}
        <CardKey
          {card}
          pressed={now === place}
          number={place === 'discards' ? position.discards.indexOf(card) + 1 : undefined}
          elsewhere={now && now !== place ? t(`board.part.${now}`) : undefined}
          onclick={() => toggle(position, place, card)}
        />
      {/snippet}
    </Deck>
  </div>
</Dialog>

<style>
  /* The keys need all of a phone's width, and nearly all of its height. */
  div {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: -6px -12px -14px;
  }

  div :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }

  p {
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
