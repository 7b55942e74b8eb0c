<!-- The rating after each match, oldest first. Pointing at the line reads it off. -->
<script lang="ts">
  import type { Schemas } from '../api/types';
  import { dayOf } from './dates';

  const { history }: { history: Schemas['RatingPoint'][] } = $props();

  const STEP = 50;

  let pointed: number | null = $state(null);

  const ratings = $derived(history.map((point) => point.rating));
  const low = $derived((Math.ceil(Math.min(...ratings) / STEP) - 1) * STEP);
  const high = $derived((Math.floor(Math.max(...ratings) / STEP) + 1) * STEP);
  const last = $derived(history.length - 1);
  const shown = $derived(Math.min(pointed ?? last, last));

  // Both run from 0 to 100 across the plot.
  const x = (index: number) => (100 * index) / last;
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const line = $derived(ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' '));

  function point(event: PointerEvent & { currentTarget: Element }) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    pointed = Math.max(0, Math.round(((event.clientX - left) / width) * last));
  }
</script>

<figure>
  <div class="scale" aria-hidden="true">
    {#each [high, (high + low) / 2, low] as rating}
      <span>{rating}</span>
    {/each}
  </div>
  <div
    class="plot"
    role="img"
    aria-label="Rating over {history.length} matches, from {ratings[0]} to {ratings[last]}"
    onpointermove={point}
    onpointerleave={() => (pointed = null)}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 0H100M0 50H100M0 100H100" />
      <polygon points="0,100 {line} 100,100" />
      <polyline points={line} />
    </svg>
    <span class="dot" style:left="{x(shown)}%" style:top="{y(ratings[shown])}%"></span>
  </div>
  <figcaption>
    <span>{dayOf(history[0].at)}</span>
    <span><strong>{ratings[shown]}</strong> · {dayOf(history[shown].at)}</span>
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: clamp(110px, 24vw, 170px) auto / auto minmax(0, 1fr);
    gap: 8px;
    margin: 8px 4px 0 0;
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  .scale {
    display: grid;
    align-content: space-between;
    line-height: 0;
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
  }

  path,
  polyline {
    fill: none;
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }

  polyline {
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.14;
  }

  .dot {
    position: absolute;
    padding: 5px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--paper);
    translate: -50% -50%;
  }

  figcaption {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }

  strong {
    color: var(--ink);
  }
</style>
