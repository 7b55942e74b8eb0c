<!-- What the coach says of one decision. -->
<script lang="ts">
  import type { Decision } from '../api/types';
  import { advised, played, reasoned } from '../coach/words';
  import { signed, TENTHS } from '../language/formats';
  import { phrase, t } from '../language/words';
  import Sentence from '../ui/Sentence.svelte';
  import type { Study } from './study.svelte';

  const { study, decision }: { study: Study; decision: Decision } = $props();

  const { seat, grade, cost, best, reason } = $derived(decision);
  const name = $derived(seat === study.ownSeat ? undefined : study.nameOf(seat));
  const lost = $derived(signed(-cost, TENTHS));
  const advice = $derived(advised(best, decision.played));
</script>

{#snippet unit(text: string)}
  <span class="spoken">{text}</span>
{/snippet}

<p>
  <Sentence phrase={played(decision.played, name)} />
  <span class={['grade', grade]}>
    {t(`review.grade.${grade}`)}
    {#if reason}
      <Sentence phrase={phrase('review.cost', { cost: lost })} tags={{ unit }} />
    {/if}
  </span>
</p>
{#if grade !== 'best'}
  <p>
    <b
      ><Sentence
        phrase={phrase(reason ? 'review.better' : 'review.coachs_choice', { advice })}
      /></b
    >
    <Sentence phrase={reasoned(decision)} />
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
