<!-- A player on the rail: face, name and score, lit while it is their turn. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seated, Update } from '../../api/types';
  import BotTag from '../../ui/BotTag.svelte';
  import Face from '../../ui/Face.svelte';
  import { ratingText } from '../../ui/ratings';
  import type { Sitting } from '../sitting.svelte';
  import Clock from './Clock.svelte';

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
  const onTurn = $derived(update.stage === 'playing' && update.hand?.turn === seat);
  const away = $derived(!player.connected && !own && update.stage !== 'over');
  const timeouts = $derived(update.result ? 0 : (update.clock?.timeouts[seat] ?? 0));
</script>

<div class={['plate', { near }]} data-seat={near ? 'near' : 'far'}>
  <div class={['face', { 'on-turn': onTurn, away }]}>
    <Face name={player.avatar} size="var(--face)" framed />
    <Clock {sitting} {seat} {own} />
  </div>
  <div class="lines">
    <p>
      <span class="name">{player.name}</span>
      {#if player.bot}
        <BotTag />
      {/if}
      {#if player.rating != null}
        <small class="rating">{ratingText(player)}</small>
      {/if}
    </p>
    <p>
      {#key update.scores[seat]}
        <b class="score">{update.scores[seat]}</b>
      {/key}
      <small>of {update.rules.target}</small>
      <span class="status" role="status">
        {#if away}
          <span class="alarm">{update.clock ? 'Reconnecting…' : 'Away'}</span>
        {:else if timeouts}
          <span class="alarm">Timed out{timeouts > 1 ? ' twice' : ''}</span>
        {/if}
      </span>
    </p>
  </div>
  {#if bubble}
    <div class="bubble">{@render bubble(seat)}</div>
  {/if}
</div>

<style>
  .plate {
    --face: calc(var(--rail) - 14px);
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6em;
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
    min-width: 0;
    text-shadow: 0 1px 2px rgb(0 0 0 / 0.55);
  }

  p {
    display: flex;
    align-items: baseline;
    gap: 0.35em;
    line-height: 1.2;
    white-space: nowrap;
  }

  .name {
    overflow: hidden;
    font-size: 0.92em;
    font-weight: 700;
    text-overflow: ellipsis;
  }

  .score {
    color: var(--brass-light);
    font: 650 1.35em / 1.05 var(--display);
    animation: tally 600ms var(--spring);
  }

  small {
    font-size: 0.8em;
  }

  .status {
    position: relative;
    z-index: 1;
  }

  .alarm {
    padding: 1px 5px;
    border-radius: 5px;
    background: var(--alarm);
    color: #fff;
    font-size: 0.7em;
    font-weight: 800;
    text-shadow: none;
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
    .near .bubble {
      --towards-seat: 100%;
      top: auto;
      bottom: calc(100% + 14px);
    }
  }

  @keyframes tally {
    from {
      scale: 1.7;
    }
  }
</style>
