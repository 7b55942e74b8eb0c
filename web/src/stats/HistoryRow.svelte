<!-- One finished match, wherever it was played. Goes in a list, on paper. -->
<script lang="ts">
  import { kindAndTarget } from '../api/kinds';
  import type { Schemas } from '../api/types';
  import { aidUsed } from '../coach/words';
  import Coins from '../coins/Coins.svelte';
  import { dayOf, signed } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Face from '../ui/Face.svelte';
  import Name from '../ui/Name.svelte';

  interface Props {
    match: Omit<Schemas['PastMatch'], 'id' | 'pool'>;
    /** Where the opponent's name leads. */
    href?: string;
    review?: string;
  }

  const { match, href, review }: Props = $props();

  const { opponent, rating_change: change } = $derived(match);
  // A history that the first release cached on the device has no capabilities.
  const rated = $derived(match.capabilities?.rated);
  const details = $derived([
    kindAndTarget(match.kind, match.target),
    dayOf(match.finished_at),
    match.ending === 'resigned' && t('history.resigned'),
    match.ending === 'forfeit' && t('history.timed_out'),
    match.ending === 'time' && t('history.on_time'),
    rated && change === null && t('history.not_counted'),
    aidUsed(match),
  ]);
</script>

<li class={{ won: match.won }}>
  <Face name={opponent.avatar} framed />
  <svelte:element this={href ? 'a' : 'div'} class="who" {href}>
    <Name name={opponent.name} bot={opponent.bot} owner={opponent.owner} />
    <small>{details.filter(Boolean).join(' · ')}</small>
  </svelte:element>
  <div class="result">
    <b
      >{match.won ? t('history.won') : t('history.lost')} {change === null ? '' : signed(change)}</b
    >
    {#if !rated && match.coins}
      <Coins amount={match.coins} change />
    {/if}
    <small>
      {match.games_won
        ? t('history.games_won', { own: match.games_won[0], other: match.games_won[1] })
        : match.scores.join('–')}
    </small>
  </div>
  {#if review}
    <Button
      kind="quiet"
      icon="next"
      href={review}
      aria-label={t('history.review', { name: opponent.name })}
    />
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 10px;
    padding: 9px 0;
    border-top: 1px solid var(--line);
    line-height: 1.25;
  }

  li > :global(.button) {
    margin-inline: -10px -14px;
  }

  .who {
    text-decoration: none;
  }

  a:hover :global(b) {
    text-decoration: underline;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.82rem;
  }

  .result {
    color: var(--bad);
    text-align: right;
  }

  .won .result {
    color: var(--good);
  }
</style>
