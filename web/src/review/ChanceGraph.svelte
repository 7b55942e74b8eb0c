<!-- One seat's chance to win after each of its decisions. Pressing it opens the table there. -->
<script lang="ts">
  import type { Decision } from '../api/types';
  import Plot from '../ui/Plot.svelte';
  import type { Study } from './study.svelte';

  const { study, decisions }: { study: Study; decisions: Decision[] } = $props();

  const percent = (chance: number) => `${Math.round(100 * chance)}%`;

  let pointed = $state<number | null>(null);

  const winner = $derived(study.outline.result?.winner);
  const chances = $derived([
    ...decisions.map(({ win_chance }) => win_chance),
    ...(winner == null ? [] : [Number(winner === study.seat)]),
  ]);
  const deals = $derived(
    [...decisions.keys()].filter((index) => decisions[index].hand !== decisions[index - 1]?.hand),
  );
  const atDeals = $derived(deals.map((index) => percent(chances[index])).join(', '));
  const dots = $derived(
    decisions.flatMap(({ reason }, index) =>
      reason || index === pointed ? [{ index, alarming: reason !== null }] : [],
    ),
  );
  const { hand, step, win_chance } = $derived(
    decisions[Math.min(pointed ?? 0, decisions.length - 1)],
  );
</script>

<figure>
  <figcaption>
    <b>Chance to win</b>
    <small>{pointed === null ? 'Dots are mistakes' : `Hand ${hand}: ${percent(win_chance)}`}</small>
  </figcaption>
  <Plot
    heights={chances}
    scale={['100%', '50%', '0%']}
    label="Chance to win as each hand began: {atDeals}. Open the replay."
    base={0.5}
    dividers={deals}
    {dots}
    href={study.linkTo('replay', hand, step)}
    onpoint={(index) => (pointed = index)}
  />
</figure>

<style>
  figure {
    margin: 0;
  }

  figcaption {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 14px;
  }

  small {
    color: var(--ink-soft);
  }
</style>
