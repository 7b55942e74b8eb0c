<!-- Back into the queue that this match came from. -->
<script lang="ts">
  import type { Rules } from '../../api/types';
  import { go } from '../../router.svelte';
  import { POOLS } from '../../stats/pools';
  import Button from '../../ui/Button.svelte';

  const { rules }: { rules: Rules } = $props();

  const { pool } = $derived(POOLS.find(({ target }) => target === rules.target) ?? POOLS[0]);
</script>

<Button kind="primary" onclick={() => go(`/ranked/${pool}`, { replace: true })}
  >New opponent</Button
>
