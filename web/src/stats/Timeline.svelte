<!-- A figure after each match, oldest first. Pointing at the line reads it off. -->
<script lang="ts">
  import { dayOf } from '../language/formats';
  import Plot from '../ui/Plot.svelte';

  interface Props {
    points: { at: number; value: number }[];
    low: number;
    high: number;
    /** What it shows, for a screen reader. */
    label: string;
    written?: (value: number) => string;
  }

  const { points, low, high, label, written = String }: Props = $props();

  let pointed: number | null = $state(null);

  const last = $derived(points.length - 1);
  const shown = $derived(Math.min(pointed ?? last, last));
</script>

<figure>
  <Plot
    heights={points.map(({ value }) => (value - low) / (high - low))}
    scale={[high, (high + low) / 2, low].map((mark) => written(mark))}
    {label}
    dots={[{ index: shown }]}
    onpoint={(index) => (pointed = index)}
  />
  <figcaption>
    <span>{dayOf(points[0].at)}</span>
    <span><strong>{written(points[shown].value)}</strong> · {dayOf(points[shown].at)}</span>
  </figcaption>
</figure>

<style>
  figcaption {
    display: flex;
    justify-content: space-between;
    padding-left: 3em;
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  strong {
    color: var(--ink);
  }
</style>
