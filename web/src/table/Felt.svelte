<!-- The playing surface: the cards, and over them whatever the stage of the hand calls for. -->
<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import type { Seated, Update } from '../api/types';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import { fitText } from '../ui/text-size.svelte';
  import CardLayer from './cards/CardLayer.svelte';
  import { placementsOf } from './cards/placements';
  import { afterMove } from './cards/scene';
  import { spreadOf } from './cards/spread';
  import Inlay from './Inlay.svelte';
  import type { FeltLayout } from './layout/felt-layout.svelte';
  import { at } from './layout/regions';
  import type { Holding } from './play/holding.svelte';
  import Moves from './play/Moves.svelte';
  import OwnHand from './play/OwnHand.svelte';
  import Piles from './play/Piles.svelte';
  import Prompt from './play/Prompt.svelte';
  import Call from './results/Call.svelte';
  import Captions from './results/Captions.svelte';
  import ScorePad from './results/ScorePad.svelte';
  import Verdict from './results/Verdict.svelte';
  import type { Sitting } from './sitting.svelte';
  import SlowShuffle from './slow/SlowShuffle.svelte';
  import Waiting from './slow/Waiting.svelte';
  import { endedOnAHand } from './words';

  interface Props {
    sitting: Sitting;
    holding: Holding;
    update: Update;
    players: Seated[];
    layout: FeltLayout;
    /** The player has finished looking at the match's last hand. */
    onfinish: () => void;
    afterHand?: Snippet<[update: Update]>;
    whileWaiting?: Snippet<[update: Update]>;
  }

  const { sitting, holding, update, players, layout, onfinish, afterHand, whileWaiting }: Props =
    $props();

  const pacer = $derived(sitting.pacer);
  const near = $derived(update.seat ?? 0);
  const { regions, width, height } = $derived(layout);

  // The player's own card sets off at once, without waiting for the answer.
  const scene = $derived.by(() => {
    const [action, card] = sitting.sent?.split(' ') ?? [];
    const travels = action === 'draw' || action === 'take' || action === 'discard';
    return travels ? afterMove(pacer.scene, near, action, card) : pacer.scene;
  });
  const spread = $derived(scene.showdown && spreadOf(scene.showdown, near, regions));
  const placements = $derived(placementsOf(scene, near, regions, holding, spread));

  // Another person's cards wear their own backs. A bot plays with this player's deck.
  const backs = $derived(
    new Map(
      players.flatMap(({ bot, card_back }, seat) =>
        bot || seat === update.seat ? [] : scene.hands[seat].map(({ id }) => [id, card_back ?? '']),
      ),
    ),
  );

  const inPlay = $derived(!update.result && update.sheet.length !== update.hand?.number);
  const playing = $derived(inPlay && !spread && !pacer.call);
  const mayMove = $derived(sitting.attentive && update.stage === 'playing' && !update.replayed);
  const own = $derived(mayMove ? update.own : null);
  // Against a bot there is nobody to wait for.
  const gathering = $derived(
    update.stage === 'shuffling' && update.seat !== null && !players[1 - near].bot && !pacer.busy,
  );
  const abortable = $derived(gathering && !sitting.inTournament);
  const slowShuffle = $derived(gathering && sitting.slow);
  const play = (command: string) => sitting.play(command);

  function throwAway(card: string) {
    const option = holding.optionFor(card);
    // A gesture never throws gin away: that takes the Discard button.
    if (option?.can_discard && option.deadwood > 0) play(`discard ${card}`);
    else if (option) holding.selected = card;
  }

  let byKeyboard = false;

  // Focus follows the turn, so that a keyboard or a screen reader never has to hunt for it.
  function followTurn(felt: HTMLElement) {
    if (!sitting.attentive || !update.hand) return;
    void tick().then(() => {
      const focused = document.activeElement;
      const free = focused === document.body || felt.contains(focused);
      if (!free || document.querySelector('dialog[open]')) return;
      const options = { preventScroll: true, focusVisible: byKeyboard };
      felt.querySelector<HTMLElement>('[data-next]')?.focus(options);
    });
  }

  function putDown(event: PointerEvent) {
    if (event.target instanceof Element && !event.target.closest('button, dialog')) {
      holding.selected = null;
    }
  }
</script>

<svelte:window onkeydown={() => (byKeyboard = true)} onpointerdown={() => (byKeyboard = false)} />

{#snippet waiting()}
  <Waiting {sitting} {update} {whileWaiting} />
{/snippet}

<div class="surface" role="presentation" onpointerup={putDown} {@attach followTurn}>
  <Inlay {regions} piles={playing && !scene.cut.length && !slowShuffle} />
  {#if !spread}
    <ScorePad {update} {players} {regions} />
  {/if}
  {#if !slowShuffle}
    <CardLayer {placements} {backs} snap="{pacer.snaps} {width} {height}" />
  {/if}

  {#if spread}
    <Captions {spread} />
  {/if}

  {#if playing && update.hand}
    <Piles
      hand={update.hand}
      openPile={update.rules.open_pile}
      actions={own?.actions ?? []}
      {holding}
      {regions}
      onplay={play}
      onthrow={throwAway}
    />
    {#if update.own}
      <OwnHand {holding} {regions} onthrow={throwAway} />
    {/if}
  {/if}

  <Prompt
    {update}
    {players}
    {regions}
    cut={pacer.cut}
    visible={playing && !slowShuffle}
    slow={sitting.slow}
  >
    {#if own && update.hand?.turn === update.seat}
      <Moves {own} upcard={update.hand?.pile.at(-1)} selected={holding.option} onplay={play} />
    {:else if abortable}
      <span class="abort"
        ><Button onclick={() => sitting.send('abort')}>{t('table.abort')}</Button></span
      >
    {:else if own}
      {@render waiting()}
    {/if}
  </Prompt>

  {#if pacer.call}
    <Call word={t(pacer.call.word)} near={pacer.call.seat === near} />
  {:else if slowShuffle}
    <div class="verdict" style={at(regions.notice)} {@attach fitText}>
      <SlowShuffle
        {update}
        {abortable}
        opponent={players[1 - near]}
        onsend={(command) => sitting.send(command)}
        whileWaiting={waiting}
      />
    </div>
  {:else if !inPlay && (!update.result || endedOnAHand(update.result))}
    <div
      class="verdict"
      style={at(spread ? regions.showdown.verdict : regions.voidVerdict)}
      {@attach fitText}
    >
      <Verdict {sitting} {update} {players} {onfinish} {afterHand} whileWaiting={waiting} />
    </div>
  {/if}
</div>

<style>
  /* A layer of its own, so that the felt's texture is not painted again as cards move. */
  .surface {
    position: absolute;
    inset: 0;
    will-change: transform;
  }

  .verdict {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    font-size: 1rem;
    animation: arrive 320ms var(--spring);
  }

  @keyframes arrive {
    from {
      scale: 0.85;
    }
  }

  /* Most shuffles are over in a blink. The button is for one that keeps the player waiting. */
  .abort {
    animation: wait 1.5s step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
