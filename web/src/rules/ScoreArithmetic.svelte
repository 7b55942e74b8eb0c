<!-- How a showdown's points are reached, as a sum with each number named. -->
<script lang="ts">
  import type { ShowdownReport } from '../api/types';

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
      value: `${layouts[owner].deadwood}`,
      name: `${whose(owner)} deadwood`,
    });
    const gin = outcome === 'gin' || outcome === 'big-gin';
    const added = [
      deadwood('', 1 - winner),
      ...(gin ? [] : [deadwood('−', winner)]),
      ...(bonus ? [{ sign: '+', value: `${bonus}`, name: `${BONUS[outcome]} bonus` }] : []),
    ];
    const total = { sign: '=', value: `${points}`, name: points === 1 ? 'point' : 'points' };
    if (multiplier === 1) return [...added, total];
    const bracketed = added.map((term, index) => ({
      ...term,
      value: `${index ? '' : '('}${term.value}${index === added.length - 1 ? ')' : ''}`,
    }));
    return [...bracketed, { sign: '×', value: `${multiplier}`, name: 'spade upcard' }, total];
  });
</script>

<p style:--terms={terms.length}>
  {#each terms as { sign, value, name }}
    {#if sign}
      <span class="sign">{sign}</span>
    {/if}
    <span class="term"><b>{value}</b> <small>{name}</small></span>
  {/each}
</p>

<style>
  /* As large as lets the sum stay on one line. */
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em;
    font: 700 min(1.6em, 100cqw / var(--terms) / 2.9) / 1.15 var(--display);
  }

  /* It needs no column, since the numbers on each side are narrower than their names. */
  .sign {
    display: flex;
    justify-content: center;
    width: 0.1em;
    color: var(--ink-soft);
    font-family: var(--text);
    font-weight: 500;
  }

  .term {
    display: grid;
    align-content: start;
    width: min-content;
  }

  b {
    padding-inline: 0.3em;
    font-weight: inherit;
  }

  .term:last-child b {
    color: var(--accent);
    font-weight: 900;
  }

  small {
    color: var(--ink-soft);
    font: 600 max(12px, 0.5em) / 1.1 var(--text);
  }
</style>
