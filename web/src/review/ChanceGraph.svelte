<!-- One seat's chance to win after each of its decisions. Pressing it opens the table there. -->
<script lang="ts">
  import type { Decision } from '../api/types';
  import { listOf, percentOf } from '../language/formats';
  import { t } from '../language/words';
  import Plot from '../ui/Plot.svelte';
  import type { Study } from './study.svelte';

  const { study, decisions }: { study: Study; decisions: Decision[] } = $props();

  let pointed = $state<number | null>(null);

  const winner = $derived(study.outline.result?.winner);
  const chances = $derived([
    ...decisions.map(({ win_chance }) => win_chance),
    ...(winner == null ? [] : [Number(winner === study.seat)]),
  ]);
  const deals = $derived(
    [...decisions.keys()].filter((index) => decisions[index].hand !== decisions[index - 1]?.hand),
  );
  const atDeals = $derived(
    listOf(
      deals.map((index) => percentOf(chances[index])),
      'commas',
    ),
  );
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
    <b>{t('review.chance')}</b>
    <small
      >{pointed === null
        ? t('review.chance_dots')
        : t('review.chance_at', { hand, chance: percentOf(win_chance) })}</small
    >
  </figcaption>
  <Plot
    heights={chances}
    scale={[percentOf(1), percentOf(0.5), percentOf(0)]}
    label={t('review.chance_spoken', { chances: atDeals })}
    base={0.5}
    dividers={deals}
    {dots}
    href={study.linkTo('replay', hand, step)}
    onpoint={(index) => (pointed = index)}
  />
</figure>

<style>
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
