<!-- The whole table, for any connection. Wrap it in `{#key connection}` to change connection. -->
<script lang="ts">
  import { onMount, type Snippet, untrack } from 'svelte';
  import { refusalText } from '../api/client';
  import type { Seating, Update } from '../api/types';
  import type { Connection } from '../connection/connection';
  import { listOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import { preloadCourts } from '../ui/Card.svelte';
  import { spokenName } from '../ui/cards';
  import Notice from '../ui/Notice.svelte';
  import Felt from './Felt.svelte';
  import Frame from './Frame.svelte';
  import LastHand from './LastHand.svelte';
  import { FeltLayout, setFeltLayout } from './layout/felt-layout.svelte';
  import HandTools from './play/HandTools.svelte';
  import { Holding } from './play/holding.svelte';
  import FinalScore from './results/FinalScore.svelte';
  import Scoreboard from './results/Scoreboard.svelte';
  import SeatPlate from './seats/SeatPlate.svelte';
  import { Sitting } from './sitting.svelte';
  import TableMenu from './TableMenu.svelte';
  import TurnSign from './TurnSign.svelte';
  import { endedOnAHand } from './words';

  interface Props {
    connection: Connection;
    /** The seat's cards are on show, but it takes no moves from this player. */
    locked?: boolean;
    resignable?: boolean;
    /** Something beside the table says what is going on, so a small felt need not. */
    captioned?: boolean;
    /** Laid over the felt, with the update that is on show. Its children take pointer events. */
    overlay?: Snippet<[update: Update, sitting: Sitting]>;
    /** Shown beside a seat's plate. */
    bubble?: Snippet<[seat: number]>;
    /** Round buttons on the rail, before the score sheet's. */
    tools?: Snippet<[update: Update, seating: Seating]>;
    /** Buttons at the top of the menu. */
    menu?: Snippet<[update: Update, close: () => void]>;
    /** Under a hand's result, in place of the way to the next hand. */
    afterHand?: Snippet<[update: Update]>;
    /** One button, while a match with no running clock waits for the other player. */
    whileWaiting?: Snippet<[update: Update]>;
    /** On the final screen, above its buttons. */
    finalNotes?: Snippet<[update: Update, seating: Seating]>;
    /** Buttons on the final screen, after Home. */
    finalActions?: Snippet<[update: Update, seating: Seating]>;
  }

  const {
    connection,
    locked = false,
    resignable = true,
    captioned = false,
    overlay,
    bubble,
    tools,
    menu,
    afterHand,
    whileWaiting,
    finalNotes,
    finalActions,
  }: Props = $props();

  const sitting = new Sitting(untrack(() => connection));
  const holding = new Holding(() => sitting.pacer.shown);
  const update = $derived(sitting.pacer.shown);
  const seating = $derived(sitting.seating);
  const refusal = $derived(sitting.refusal ? refusalText(sitting.refusal) : undefined);

  const layout = setFeltLayout(
    new FeltLayout(
      () => update,
      () => captioned,
    ),
  );

  /** The update at which the player left the last showdown for the final score. */
  let finishedAt = $state<number | null>(null);
  const result = $derived(
    update?.result && (!endedOnAHand(update.result) || finishedAt === update.seq)
      ? update.result
      : null,
  );

  onMount(() => sitting.listen());
  onMount(preloadCourts);
  $effect(() => holding.followHand());
</script>

{#if update && seating}
  {const players = $derived(seating.players)}
  {const near = $derived(update.seat ?? 0)}
  {#if !locked}
    <TurnSign {update} />
  {/if}
  {#snippet scoreboard()}
    {#if update.hollywood}
      <Scoreboard hollywood={update.hollywood} {update} {players} />
    {/if}
  {/snippet}
  <Frame
    bind:width={layout.width}
    bind:height={layout.height}
    {update}
    busy={!sitting.attentive}
    scoreboard={update.hollywood ? scoreboard : undefined}
  >
    {#snippet farSeat()}
      <SeatPlate
        {sitting}
        {update}
        seat={1 - near}
        player={players[1 - near]}
        near={false}
        {bubble}
      />
    {/snippet}
    {#snippet nearSeat()}
      <SeatPlate {sitting} {update} seat={near} player={players[near]} near {bubble} />
    {/snippet}
    {#snippet buttons()}
      {@render tools?.(update, seating)}
      <TableMenu
        {update}
        {players}
        {resignable}
        stake={seating.stake}
        pace={update.clock || update.deadline ? seating.pace : undefined}
        items={menu}
        onresign={() => sitting.send('resign')}
      />
    {/snippet}
    {#snippet handTools()}
      {#if update.own && update.hand && update.stage === 'playing'}
        {const { deadwood } = $derived(update.own.arrangement)}
        <HandTools {holding} {deadwood} knockLimit={update.hand.knock_limit} />
      {:else if update.seat === null}
        <p>{t('table.watching')}</p>
      {/if}
    {/snippet}

    {#if layout.width}
      <div class={{ finished: result }} inert={locked || Boolean(result)}>
        <Felt
          {sitting}
          {holding}
          {update}
          {players}
          {layout}
          {afterHand}
          {whileWaiting}
          onfinish={() => (finishedAt = update.seq)}
        />
      </div>
    {/if}
    {#if update.replayed?.other}
      {const { melds, unmelded } = $derived(update.replayed.other)}
      <section class="spoken" aria-label={t('table.hand_of', { name: players[1 - near].name })}>
        {listOf([...melds.flat(), ...unmelded].map(spokenName), 'commas')}
      </section>
    {/if}
    {#if result}
      <FinalScore {update} {result} {players} inTournament={sitting.inTournament}>
        {#snippet notes()}
          {@render finalNotes?.(update, seating)}
        {/snippet}
        <Button href="#/">{t('common.home')}</Button>
        {@render finalActions?.(update, seating)}
      </FinalScore>
    {/if}
    <div class="overlay">
      {#if update.last_hand && update.stage === 'playing' && !update.replayed}
        <LastHand />
      {/if}
      {@render overlay?.(update, sitting)}
    </div>
    <div class="connection" role="alert">
      {#if sitting.status === 'reconnecting'}
        <p>{t('table.connection_lost')}</p>
      {:else if sitting.status === 'closed' && !update.result}
        <p>{refusal ?? t('table.closed')}</p>
      {/if}
    </div>
  </Frame>
{:else if sitting.status === 'closed'}
  <Notice title={t('table.not_open')} message={refusal}>
    <Button kind="primary" href="#/">{t('common.home')}</Button>
  </Notice>
{:else if sitting.status === 'reconnecting'}
  <Notice title={t('table.no_connection')} message={t('table.match_is_safe')}>
    <Button href="#/">{t('common.home')}</Button>
  </Notice>
{:else}
  <Notice title={t('table.taking_seat')} waiting />
{/if}

<style>
  .finished :global(.paper) {
    visibility: hidden;
  }

  .overlay,
  .connection {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  /* What lies in a corner has only that much room. */
  .overlay {
    font-size: var(--rail-text);
  }

  .overlay > :global(*) {
    pointer-events: auto;
  }

  .connection:has(p) {
    background: rgb(4 10 6 / 0.4);
    animation: unless-brief 900ms ease-in;
  }

  @keyframes unless-brief {
    0%,
    70% {
      opacity: 0;
    }
  }

  .connection p {
    width: fit-content;
    margin: 12px auto;
    padding: 8px 18px;
    border-radius: 20px;
    background: var(--alarm);
    box-shadow: var(--lift);
    color: #fff;
    font-weight: 700;
  }
</style>
