<!-- A player on the rail: face, name and score, lit while it is their turn. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seated, Update } from '../../api/types';
  import { t } from '../../language/words';
  import BotTag from '../../ui/BotTag.svelte';
  import Face from '../../ui/Face.svelte';
  import { ratingText } from '../../ui/ratings';
  import { fitText } from '../../ui/text-size.svelte';
  import type { Sitting } from '../sitting.svelte';
  import Clock from './Clock.svelte';
  import SeatStatus from './SeatStatus.svelte';

  interface Props {
    sitting: Sitting;
    update: Update;
    seat: number;
    player: Seated;
    near: boolean;
    bubble?: Snippet<[seat: number]>;
  }

  const { sitting, update, seat, player, near, bubble }: Props = $props();

  const own = $derived(seat === update.seat);
  const yours = $derived(own && !update.replayed?.stranger);
  const onTurn = $derived(update.stage === 'playing' && update.hand?.turn === seat);
  // Nobody is expected to stay at a slow match.
  const away = $derived(!player.connected && !own && update.stage !== 'over' && !sitting.slow);
  const games = $derived(update.hollywood?.games_won[seat]);
  const score = $derived(games ?? update.scores[seat]);
</script>

<div class={['plate', { near }]} data-seat={near ? 'near' : 'far'}>
  <div class={['face', { 'on-turn': onTurn, away }]}>
    <Face name={player.avatar} size="var(--face)" framed />
    <Clock {sitting} {seat} {own} />
  </div>
  <div class="lines">
    <p class="who" {@attach fitText}>
      <span>
        <!-- First, since a long name would push it out of sight. -->
        {#if player.owner}
          <BotTag />
        {/if}
        <bdi class={['name', { yours }]}>{player.name}</bdi>
        {#if yours}
          <b class="you">{t('common.you')}</b>
        {/if}
        {#if player.bot}
          <BotTag />
        {:else if player.owner}
          <small>{t('bots.by', { owner: player.owner.name })}</small>
        {/if}
        {#if player.rating != null}
          <small class="rating">{ratingText(player)}</small>
        {/if}
      </span>
    </p>
    {#key score}
      <p class="tally" {@attach fitText}>
        <b class="score">{score}</b>
        <small>
          {games === undefined
            ? t('table.of_target', { target: update.rules.target })
            : t('hollywood.games_won', { games })}
        </small>
      </p>
    {/key}
  </div>
  <span class="status"><SeatStatus {sitting} {update} {seat} {away} /></span>
  {#if bubble}
    <div class="bubble">{@render bubble(seat)}</div>
  {/if}
</div>

<style>
  .plate {
    --face: calc(var(--rail) - 14px);
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
  }

  .face {
    position: relative;
    border-radius: 50%;
    transition: box-shadow 250ms;
  }

  .on-turn {
    box-shadow:
      0 0 0 3px var(--brass-light),
      0 0 14px 5px rgb(255 214 110 / 0.7);
  }

  .away {
    filter: grayscale(1);
  }

  .lines {
    container-type: inline-size;
    display: grid;
    flex: 1;
    grid-template: max(28px, 1.3em) 1.6em / minmax(0, 1fr);
    margin-top: -2px;
    text-shadow: 0 1px 2px rgb(0 0 0 / 0.55);
  }

  /* A long name takes two small lines before it is cut short. */
  .who {
    --tag-size: max(11px, 0.76em);
    display: grid;
    grid-auto-rows: max-content;
    align-content: safe end;
    font-size: 0.92em;
    line-height: 1.1;
  }

  .who > span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  /* A bot's tag must not push two lines off the rail. */
  .who > span > :global(span) {
    line-height: 1;
  }

  .name {
    font-weight: 700;
  }

  .tally {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
    line-height: 1.2;
    white-space: nowrap;
    transform-origin: 1em 50%;
    animation: tally 600ms var(--spring);
  }

  .score {
    color: var(--brass-light);
    font: 650 1.35em / 1.15 var(--display);
  }

  small {
    font-size: max(11px, 0.8em);
  }

  /* The name matters more. */
  @container (max-width: 110px) {
    .rating {
      display: none;
    }
  }

  /* Players know their own names, and beside their deadwood there may be no room for one. */
  .you {
    display: none;
  }

  @container (max-width: 95px) {
    .yours {
      display: none;
    }

    .you {
      display: inline;
    }
  }

  /* On the rail's edge, where it covers nothing. */
  .status {
    position: absolute;
    top: 100%;
    left: 0;
    display: flex;
  }

  .bubble {
    --towards-seat: 0%;
    position: absolute;
    top: calc(100% + 14px);
    left: 0;
    z-index: 3;
    width: max-content;
    max-width: 70vw;
    pointer-events: none;
  }

  @media (min-height: 481px), (orientation: portrait) {
    .near .status {
      top: auto;
      bottom: 100%;
    }

    .near .bubble {
      --towards-seat: 100%;
      top: auto;
      bottom: calc(100% + 14px);
    }
  }

  @keyframes tally {
    from {
      scale: 1.4;
    }
  }
</style>
