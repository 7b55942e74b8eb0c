<!-- What the coach says of one decision. -->
<script lang="ts">
  import type { Decision } from '../api/types';
  import { advised, played, reasoned } from '../coach/words';
  import Words from '../table/Words.svelte';
  import type { Study } from './study.svelte';

  const { study, decision }: { study: Study; decision: Decision } = $props();

  const GRADES = { best: 'Best', close: 'Close call', mistake: 'Mistake', blunder: 'Blunder' };

  const { seat, grade, cost, best, reason } = $derived(decision);
</script>

<p>
  <Words phrase={[`${study.nameOf(seat)} `, ...played(decision.played), '.']} />
  <span class={['grade', grade]}>
    {GRADES[grade]}
    {#if reason}
      −{cost.toFixed(1)}<span class="spoken"> points</span>
    {/if}
  </span>
</p>
{#if grade !== 'best'}
  <p>
    <b>{reason ? 'Better' : 'The coach’s choice'}: <Words phrase={[...advised(best), '.']} /></b>
    <Words phrase={reasoned(reason ?? '')} />
  </p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .grade {
    position: relative;
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--paper-sunk);
    font-size: 0.85em;
    font-weight: 700;
    white-space: nowrap;
  }

  .best {
    color: var(--good);
  }

  .mistake {
    color: var(--bad);
  }

  .blunder {
    background: var(--alarm);
    color: #fff;
  }
</style>
