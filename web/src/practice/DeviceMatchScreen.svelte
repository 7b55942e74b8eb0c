<!-- A match that the device holds. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { ApiError, api } from '../api/client';
  import { pause } from '../api/polling';
  import { reachable } from '../api/reachability.svelte';
  import type { Refused } from '../api/types';
  import { go } from '../browser/router.svelte';
  import Aid from '../coach/Aid.svelte';
  import { DeviceConnection, isFatal } from '../offline/device-connection';
  import EngineProgress from '../offline/EngineProgress.svelte';
  import { forgetCrash } from '../offline/engine/crashes';
  import { engine } from '../offline/engine/engine.svelte';
  import { discard } from '../offline/saves/store';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Rematch from './Rematch.svelte';

  const HINT_PATIENCE_MS = 3_000;
  const COMFORT: Record<string, string> = {
    'saved.damaged': 'Your other matches are safe.',
    'engine.failed': 'The match is still saved.',
  };

  const { id }: { id: string } = $props();

  let failure = $state.raw<Refused | null>(null);

  const connection = new DeviceConnection(untrack(() => id));
  connection.listen({
    message(message) {
      if (message.type === 'refused' && isFatal(message.code)) failure = message;
    },
  });
  onDestroy(() => connection.close());

  async function askHint(seq: number) {
    // Only the server knows whether this player has a clock running somewhere.
    if (reachable.server) await Promise.race([refuseIfWithheld(), pause(HINT_PATIENCE_MS)]);
    return connection.hint(seq);
  }

  async function refuseIfWithheld() {
    const { error } = await api.GET('/api/v1/coach').catch(() => ({ error: null }));
    if (error?.code === 'coach.withheld') throw new ApiError(error);
  }

  function tryAgain() {
    forgetCrash();
    location.reload();
  }

  async function discardMatch() {
    await discard(id);
    go('/', { replace: true });
  }
</script>

{#if failure}
  {const damaged = $derived(failure.code === 'saved.damaged')}
  {const comfort = $derived(COMFORT[failure.code] ?? '')}
  <Notice title="This match cannot be opened" message="{failure.message} {comfort}">
    <Button href="#/">Home</Button>
    {#if damaged}
      <Button kind="danger" onclick={discardMatch}>Discard it</Button>
    {:else if failure.code !== 'saved.missing'}
      <Button kind="primary" onclick={tryAgain}>Try again</Button>
    {/if}
  </Notice>
{:else if engine.stage === 'started'}
  <Table {connection}>
    {#snippet overlay(update, sitting)}
      <Aid {sitting} {update} ask={askHint} />
    {/snippet}
    {#snippet finalActions(update, seating)}
      <Button href="#/review/practice/{id}">Review</Button>
      <Rematch {update} {seating} />
    {/snippet}
  </Table>
{:else}
  <Notice title="Taking your seat…" waiting><EngineProgress /></Notice>
{/if}
