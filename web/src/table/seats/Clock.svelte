<!-- A seat's running clock: the turn's seconds in a shrinking ring, and then the reserve's. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { minutesAndSeconds } from '../../language/formats';
  import { t } from '../../language/words';
  import type { Sitting } from '../sitting.svelte';
  import { sound } from '../sounds';
  import { clockOf } from './countdown';

  const { sitting, seat, own }: { sitting: Sitting; seat: number; own: boolean } = $props();

  const WARNING_SECONDS = 10;

  const time = $derived(clockOf(seat, sitting.latest));
  const onReserve = $derived(time?.turn === 0);
  const nearlyOut = $derived(time !== null && time.turn + time.reserve <= WARNING_SECONDS);
  const warning = $derived.by(() => {
    if (nearlyOut) return t('clock.nearly_up');
    return onReserve ? t('clock.on_reserve') : '';
  });

  const reading = (seconds: number) => (seconds > 60 ? minutesAndSeconds(seconds) : seconds);

  $effect(() => {
    if (own && warning) untrack(() => sound('hurry'));
  });
</script>

{#if time}
  <span class={['clock', { hurry: warning }]} role="timer" style:--left={time.fraction}>
    {const shown = $derived(onReserve ? time.reserve : time.turn)}
    <b class={{ long: shown > 60 }}>{reading(shown)}</b>
    <small>{onReserve ? t('clock.reserve') : `+${reading(time.reserve)}`}</small>
  </span>
{/if}
{#if own}
  <span class="spoken" role="alert">{warning}</span>
{/if}

<style>
  .clock {
    position: absolute;
    inset: -3px;
    display: grid;
    place-content: center;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, #241508 calc(100% - 5px), transparent calc(100% - 4px)),
      conic-gradient(var(--brass-light) calc(var(--left) * 1turn), #5c4326 0);
    line-height: 1;
    text-align: center;
  }

  .hurry {
    background: var(--alarm);
    box-shadow: 0 0 0 2px #fff;
    color: #fff;
    animation: throb 500ms infinite alternate;
  }

  b {
    font: 700 calc(var(--face) * 0.42) / 1 var(--display);
  }

  .long {
    font-size: calc(var(--face) * 0.34);
  }

  small {
    font-size: max(11px, var(--face) * 0.22);
    font-weight: 700;
  }

  @keyframes throb {
    to {
      scale: 1.1;
    }
  }
</style>
