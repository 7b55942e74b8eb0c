<!-- One seat's chance to win after each of its decisions. Pressing it opens the table there. -->
<script lang="ts">
  import type { Decision } from '../api/types';
  import type { Study } from './study.svelte';

  const { study, decisions }: { study: Study; decisions: Decision[] } = $props();

  const winner = $derived(study.outline.result?.winner);
  const chances = $derived([
    ...decisions.map(({ win_chance }) => win_chance),
    ...(winner == null ? [] : [Number(winner === study.seat)]),
  ]);
  const percent = (chance: number) => `${Math.round(100 * chance)}%`;

  // Both run from 0 to 100 across the plot.
  const x = (index: number) => (100 * index) / Math.max(1, chances.length - 1);
  const y = (index: number) => 100 - 100 * chances[index];
  const line = $derived(chances.map((_, index) => `${x(index)},${y(index)}`).join(' '));
  const deals = $derived(
    [...decisions.keys()].filter((index) => decisions[index].hand !== decisions[index - 1]?.hand),
  );

  let pointed = $state<number | null>(null);
  const target = $derived(decisions[pointed ?? 0] ?? decisions[0]);

  function point(event: PointerEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const index = Math.round(((event.clientX - left) / width) * (chances.length - 1));
    pointed = Math.max(0, Math.min(decisions.length - 1, index));
  }
</script>

<figure>
  <figcaption>
    <b>Chance to win</b>
    <span>
      {pointed === null
        ? 'Dots are mistakes'
        : `Hand ${target.hand}: ${percent(target.win_chance)}`}
    </span>
  </figcaption>
  <div class="scale" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></div>
  <a
    class="plot"
    href={study.linkTo('replay', target.hand, target.step)}
    aria-label="Chance to win as each hand began: {deals
      .map((index) => percent(chances[index]))
      .join(', ')}. Open the replay."
    onpointermove={point}
    onpointerdown={point}
    onmouseleave={() => (pointed = null)}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 0H100M0 50H100M0 100H100{deals.map((index) => `M${x(index)} 0V100`).join('')}" />
      <polygon points="0,50 {line} 100,50" />
      <polyline points={line} />
    </svg>
    {#each decisions as { reason }, index}
      {#if reason || index === pointed}
        <i class={{ mistake: reason }} style:left="{x(index)}%" style:top="{y(index)}%"></i>
      {/if}
    {/each}
  </a>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto clamp(120px, 26vw, 190px) / auto minmax(0, 1fr);
    gap: 14px 8px;
    margin: 0 4px 6px 0;
  }

  figcaption {
    display: flex;
    grid-column: 1 / -1;
    align-items: baseline;
    justify-content: space-between;
  }

  span {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  .scale {
    display: grid;
    align-content: space-between;
    line-height: 0;
    text-align: right;
  }

  .plot {
    position: relative;
    touch-action: pan-y;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--line);
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--accent);
    stroke: none;
    opacity: 0.14;
  }

  polyline {
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  i {
    position: absolute;
    padding: 3.5px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 1.5px var(--paper);
    translate: -50% -50%;
  }

  .mistake {
    background: var(--bad);
  }
</style>
