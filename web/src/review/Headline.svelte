<!-- Who played, and how it ended. -->
<script lang="ts">
  import { aidUsed } from '../coach/words';
  import { dayOf } from '../language/formats';
  import { t } from '../language/words';
  import HollywoodGames from '../rules/HollywoodGames.svelte';
  import Face from '../ui/Face.svelte';
  import Name from '../ui/Name.svelte';
  import type { Study } from './study.svelte';

  const { study }: { study: Study } = $props();

  const { players, result, sheet, hollywood, rules, played_on, hints, undos } = $derived(
    study.outline,
  );
  const seats = $derived(study.ownSeat === 1 ? [1, 0] : [0, 1]);
  const scores = $derived(hollywood?.games_won ?? sheet.at(-1)?.scores ?? [0, 0]);

  const title = $derived.by(() => {
    if (result?.winner == null) return t('review.unfinished');
    const { winner, ending } = result;
    const seat = ending === 'resigned' || ending === 'forfeit' ? 1 - winner : winner;
    if (seat === study.ownSeat) return t('review.you_ended', { ending });
    return t('review.they_ended', { ending, name: players[seat].name });
  });
  const details = $derived([
    t(hollywood ? 'review.hollywood' : 'review.target', { target: rules.target }),
    played_on && dayOf(Date.parse(`${played_on}T12:00`)),
    aidUsed({ hints: hints[0] + hints[1], undos: undos[0] + undos[1] }),
  ]);
</script>

<div class="headline">
  <h2>{title}</h2>
  {#each seats as seat}
    <div class="player">
      <Face name={players[seat].avatar} size="56px" framed />
      <Name name={players[seat].name} bot={players[seat].bot} owner={players[seat].owner} />
    </div>
  {/each}
  <p class="score">{seats.map((seat) => scores[seat]).join('–')}</p>
  <p class="details">{details.filter(Boolean).join(' · ')}</p>
</div>
{#if hollywood}
  <HollywoodGames {hollywood} names={[study.nameOf(0), study.nameOf(1)]} {seats} />
{/if}

<style>
  .headline {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 6px;
    text-align: center;
  }

  h2,
  .details {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.5rem;
  }

  .player {
    display: grid;
    grid-template-columns: minmax(0, auto);
    place-content: start center;
    justify-items: center;
    gap: 4px;
  }

  .player > :global(*) {
    max-width: 100%;
  }

  .score {
    grid-area: 2 / 2;
    font: 700 clamp(1.6rem, 7vw, 2.4rem) / 56px var(--display);
  }

  .details {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
