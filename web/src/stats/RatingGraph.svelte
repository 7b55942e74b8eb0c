<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import Timeline from './Timeline.svelte';

  const { history }: { history: Schemas['RatingPoint'][] } = $props();

  const STEP = 50;

  const ratings = $derived(history.map((point) => point.rating));
  const count = $derived(history.length);
</script>

<Timeline
  points={history.map(({ at, rating }) => ({ at, value: rating }))}
  low={(Math.ceil(Math.min(...ratings) / STEP) - 1) * STEP}
  high={(Math.floor(Math.max(...ratings) / STEP) + 1) * STEP}
  label={t('profile.graph', { count, first: ratings[0], last: ratings[count - 1] })}
/>
