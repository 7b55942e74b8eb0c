<script lang="ts">
  import type { Schemas } from '../api/types';
  import { percentOf } from '../language/formats';
  import { t } from '../language/words';
  import Timeline from './Timeline.svelte';

  const { history }: { history: Schemas['AccuracyPoint'][] } = $props();

  const STEP = 20;

  const points = $derived(history.map(({ at, accuracy }) => ({ at, value: accuracy })));
  const lowest = $derived(Math.min(100 - STEP, ...points.map(({ value }) => value)));
  const written = (accuracy: number) => percentOf(accuracy / 100);
</script>

<Timeline
  {points}
  low={Math.floor(lowest / STEP) * STEP}
  high={100}
  {written}
  label={t('progress.graph', {
    count: points.length,
    first: written(points[0].value),
    last: written(points[points.length - 1].value),
  })}
/>
