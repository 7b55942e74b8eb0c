<!-- How the hand ended. It stays until the player moves on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Arrangement, Seated, Update } from '../../api/types';
  import ScoreArithmetic from '../../rules/ScoreArithmetic.svelte';
  import Button from '../../ui/Button.svelte';
  import CardName from '../../ui/CardName.svelte';
  import { spokenName } from '../../ui/cards';
  import { Countdown } from '../seats/countdown.svelte';
  import type { Sitting } from '../sitting.svelte';
  import { does, nameOf } from '../words';

  interface Props {
    sitting: Sitting;
    update: Update;
    players: Seated[];
    onfinish: () => void;
    afterHand?: Snippet;
  }

  const { sitting, update, players, onfinish, afterHand }: Props = $props();
  const id = $props.id();

  const report = $derived(update.showdown);
  const seat = $derived(update.seat);
  const name = (of: number) => nameOf(of, update, players);

  const countdown = new Countdown(() => sitting.latest);
  const seconds = $derived(countdown.nextHand ? ` (${countdown.nextHand})` : '');

  const title = $derived.by(() => {
    if (!report) return 'No score';
    const call = { knock: 'Knock! ', undercut: 'Undercut! ', gin: 'Gin! ', 'big-gin': 'Big gin! ' };
    return `${call[report.outcome]}${does(report.winner, 'score', update, players)} ${report.points}`;
  });

  function readOut({ melds, unmelded }: Arrangement) {
    const list = (cards: string[]) => cards.map(spokenName).join(', ') || 'none';
    return `melds: ${melds.map(list).join('; ') || 'none'}. Deadwood: ${list(unmelded)}.`;
  }
</script>

<section class="paper" aria-label="Result of the hand">
  <div {id} class="account">
    <h2>{title}</h2>
    {#if report}
      {const defender = $derived(1 - report.knocker)}
      {const left = $derived(report.layouts[defender].deadwood)}
      <p class="story">
        {#if report.layoffs.length}
          {name(defender)} laid off
          {#each report.layoffs as { card } (card)}
            <CardName {card} />{' '}
          {/each}
          <span class="change">({left + report.layoff_points} down to {left})</span>
        {:else if report.outcome === 'knock' || report.outcome === 'undercut'}
          {name(report.knocker)} knocked. Nothing was laid off.
        {:else}
          Nothing may be laid off against gin.
        {/if}
      </p>
      <ScoreArithmetic {report} seat={update.replayed?.stranger ? null : seat} />
    {:else}
      <p class="story">
        {update.sheet.at(-1)?.void === 'takes'
          ? 'The discard went back and forth too many times.'
          : 'The stock ran down and nobody knocked.'}
        The same player deals again.
      </p>
    {/if}
  </div>

  {#each report?.layouts ?? [] as layout, owner}
    <p class="spoken">{name(owner)}, {readOut(layout)}</p>
  {/each}

  {#if afterHand || update.replayed}
    {@render afterHand?.()}
  {:else if update.result}
    <Button kind="primary" data-next aria-describedby={id} data-move="finish" onclick={onfinish}
      >Final score</Button
    >
  {:else if seat === null || update.ready[seat]}
    <p class="waiting" role="status">
      Waiting for {seat === null ? 'the next hand' : players[1 - seat].name}…{seconds}
    </p>
  {:else}
    <Button
      kind="primary"
      data-next
      aria-describedby={id}
      data-move="ready"
      onclick={() => sitting.play('ready')}
    >
      Next hand{seconds}
    </Button>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.4em, 1.2vh, 0.9em);
    padding: clamp(0.5em, 1.6vh, 1.1em) 10px clamp(0.7em, 1.9vh, 1.25em);
    text-align: center;
  }

  .account {
    container-type: inline-size;
    display: grid;
    gap: clamp(3px, 0.7vh, 8px);
  }

  h2 {
    font-size: clamp(1.25em, 3vh, 1.7em);
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .story {
    color: var(--ink-soft);
    font-size: max(12px, 0.92em);
    line-height: 1.35;
    text-wrap: balance;
  }

  .change {
    white-space: nowrap;
  }

  .waiting {
    align-content: center;
    min-height: var(--target);
    font-weight: 700;
  }
</style>
