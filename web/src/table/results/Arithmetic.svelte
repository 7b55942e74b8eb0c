<!-- How a showdown's points are reached, as a sum with each number named. -->
<script lang="ts">
  import type { ShowdownReport } from '../../api/types';

  const { report, seat }: { report: ShowdownReport; seat: number | null } = $props();

  const BONUS = { knock: '', undercut: 'undercut', gin: 'gin', 'big-gin': 'big\u00a0gin' };

  function whose(owner: number) {
    if (seat === null) return owner === report.knocker ? 'knocker’s' : 'defender’s';
    return owner === seat ? 'your' : 'their';
  }

  const terms = $derived.by(() => {
    const { layouts, winner, bonus, multiplier, outcome, points } = report;
    const deadwood = (sign: string, owner: number) => ({
      sign,
      value: layouts[owner].deadwood,
      name: `${whose(owner)} deadwood`,
    });
    const gin = outcome === 'gin' || outcome === 'big-gin';
    return [
      deadwood(multiplier > 1 ? '(' : '', 1 - winner),
      ...(gin ? [] : [deadwood('−', winner)]),
      ...(bonus ? [{ sign: '+', value: bonus, name: `${BONUS[outcome]} bonus` }] : []),
      ...(multiplier > 1 ? [{ sign: ') ×', value: multiplier, name: 'spade upcard' }] : []),
      { sign: '=', value: points, name: points === 1 ? 'point' : 'points' },
    ];
  });
</script>

<p class={{ long: terms.length > 4 }}>
  {#each terms as { sign, value, name }}
    {#if sign}
      <span class="sign">{sign}</span>
    {/if}
    <span class="term"><b>{value}</b> <small>{name}</small></span>
  {/each}
</p>

<style>
  p {
    display: flex;
    justify-content: center;
    gap: 6px;
    font: 700 1.6rem / 1.15 var(--display);
  }

  .long {
    gap: 1px;
    font-size: 1.25rem;
  }

  .sign {
    color: var(--ink-soft);
    font-family: var(--text);
    font-weight: 500;
    white-space: nowrap;
  }

  .term {
    display: grid;
    align-content: start;
    width: min-content;
  }

  b {
    font-weight: inherit;
  }

  .term:last-child b {
    color: var(--accent);
    font-weight: 900;
  }

  small {
    color: var(--ink-soft);
    font: 600 0.5em / 1.1 var(--text);
  }
</style>
