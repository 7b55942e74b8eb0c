<!-- Something that grows as the coach reviews matches. It loads again while any are waiting. -->
<script lang="ts" generics="T extends { waiting: number }">
  import type { Snippet } from 'svelte';
  import { t } from '../language/words';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';

  const { load, children: shown }: { load: () => Promise<T>; children: Snippet<[T]> } = $props();

  const PAUSE_MS = 1500;

  let round = $state(0);
  let latest = $state.raw<T | null>(null);

  async function loadRound(_round: number) {
    latest = await load();
    return latest;
  }

  $effect(() => {
    if (!latest?.waiting) return;
    const timer = setTimeout(() => round++, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Loaded load={() => loadRound(round)}>
  {#snippet children(value)}
    {@render shown(value)}
    {#if value.waiting}
      <Hint>{t('progress.reviewing', { count: value.waiting })}</Hint>
    {/if}
  {/snippet}
</Loaded>
