<!-- A tag on the rail's edge: that a player is away, has timed out, or has so many days left. -->
<script lang="ts">
  import type { Update } from '../../api/types';
  import { t } from '../../language/words';
  import type { Sitting } from '../sitting.svelte';
  import { isNear, timeLeft, timeLeftFor } from '../slow/deadline';

  interface Props {
    sitting: Sitting;
    update: Update;
    seat: number;
    away: boolean;
  }

  const { sitting, update, seat, away }: Props = $props();

  const left = $derived(sitting.slow ? timeLeftFor(seat, sitting.latest) : null);
  const timeouts = $derived(update.result ? 0 : (update.clock?.timeouts[seat] ?? 0));
</script>

{#if left !== null}
  <span class={['alarm', { calm: !isNear(left) }]} role="timer">{timeLeft(left)}</span>
{/if}
<span class="news" role="status">
  {#if away && update.clock}
    <span class="alarm">{t(update.hand ? 'table.reconnecting' : 'table.away')}</span>
  {:else if away}
    <span class="alarm calm">{t('table.away')}</span>
  {:else if timeouts}
    <span class="alarm">{t('clock.timed_out', { timeouts })}</span>
  {/if}
</span>

<style>
  .news {
    display: flex;
  }

  .alarm {
    padding: 0 5px;
    border-radius: 5px;
    background: var(--alarm);
    color: #fff;
    font: 800 12px / 1.25 var(--text);
    white-space: nowrap;
  }

  .calm {
    background: #241508;
    box-shadow: 0 0 0 1px var(--brass-dark);
    color: var(--brass-light);
  }
</style>
