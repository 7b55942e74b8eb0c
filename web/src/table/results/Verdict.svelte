<!-- How the hand ended. It stays until the player moves on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Arrangement, Seated, Update } from '../../api/types';
  import { listOf, listOfCards } from '../../language/formats';
  import { phrase, t } from '../../language/words';
  import ScoreArithmetic from '../../rules/ScoreArithmetic.svelte';
  import { whereItWent } from '../../rules/standing';
  import Button from '../../ui/Button.svelte';
  import { spokenName } from '../../ui/cards';
  import Sentence from '../../ui/Sentence.svelte';
  import { secondsToNextHand } from '../seats/countdown';
  import type { Sitting } from '../sitting.svelte';
  import { nameOf, subject } from '../words';

  interface Props {
    sitting: Sitting;
    update: Update;
    players: Seated[];
    onfinish: () => void;
    afterHand?: Snippet<[update: Update]>;
    whileWaiting: Snippet;
  }

  const { sitting, update, players, onfinish, afterHand, whileWaiting }: Props = $props();
  const id = $props.id();

  const report = $derived(update.showdown);
  const seat = $derived(update.seat);
  const of = (each: number) => subject(each, update, players);

  const wait = $derived(secondsToNextHand(sitting.latest));
  const seconds = $derived(wait ? ` (${wait})` : '');

  const TITLES = {
    knock: 'showdown.knock',
    undercut: 'showdown.undercut',
    gin: 'showdown.gin',
    'big-gin': 'showdown.big_gin',
  } as const;
  const title = $derived(
    report
      ? t(TITLES[report.outcome], { ...of(report.winner), points: report.points })
      : t('score.outcome.void'),
  );

  function readOut(owner: number, { melds, unmelded }: Arrangement) {
    const list = (cards: string[]) => listOf(cards.map(spokenName), 'commas');
    return t('showdown.read_out', {
      name: nameOf(owner, update, players),
      melds: melds.map(list).join('; ') || t('showdown.none'),
      deadwood: list(unmelded) || t('showdown.none'),
    });
  }
</script>

<section class="paper" aria-label={t('showdown.title')} data-verdict>
  <div {id} class="account">
    <h2>{title}</h2>
    {#if report}
      {const defender = $derived(1 - report.knocker)}
      {const left = $derived(report.layouts[defender].deadwood)}
      <p class="story">
        {#if report.layoffs.length}
          {const cards = $derived(
            listOfCards(
              report.layoffs.map(({ card }) => card),
              'commas',
            ),
          )}
          {const change = $derived({ before: left + report.layoff_points, left })}
          <Sentence phrase={phrase('showdown.laid_off', { ...of(defender), cards, ...change })} />
        {:else if report.outcome === 'knock' || report.outcome === 'undercut'}
          {t('showdown.nothing_laid_off', of(report.knocker))}
        {:else}
          {t('showdown.no_layoffs_on_gin')}
        {/if}
      </p>
      <ScoreArithmetic {report} seat={update.replayed?.stranger ? null : seat} />
      {#if update.hollywood}
        <p class="story entered">
          {#each whereItWent(update.hollywood, update.sheet.length) as sentence}
            <span>{sentence}</span>{' '}
          {/each}
        </p>
      {/if}
    {:else}
      <p class="story">
        {t(update.sheet.at(-1)?.void === 'takes' ? 'showdown.void_takes' : 'showdown.void_stock')}
      </p>
    {/if}
  </div>

  {#each report?.layouts ?? [] as layout, owner}
    <p class="spoken">{readOut(owner, layout)}</p>
  {/each}

  {#if afterHand || update.replayed}
    {@render afterHand?.(update)}
  {:else if update.result}
    <Button kind="primary" data-next aria-describedby={id} data-move="finish" onclick={onfinish}
      >{t('score.final')}</Button
    >
  {:else if seat === null || update.ready[seat]}
    <p class="waiting" role="status">
      {seat === null
        ? t('showdown.waiting_for_hand')
        : t('table.waiting_for', { name: players[1 - seat].name })}{seconds}
    </p>
    {@render whileWaiting()}
  {:else}
    <Button
      kind="primary"
      data-next
      aria-describedby={id}
      data-move="ready"
      onclick={() => sitting.moveOn()}
    >
      {t('showdown.next_hand')}{seconds}
    </Button>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.4em, 1.2vh, 0.9em);
    padding: clamp(0.5em, 1.6vh, 1.1em) 10px clamp(0.7em, 1.9vh, 1.25em);
    text-align: center;
  }

  .account {
    container-type: inline-size;
    display: grid;
    gap: clamp(3px, 0.7vh, 8px);
  }

  h2 {
    font-size: clamp(1.25em, 3vh, 1.7em);
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .story {
    color: var(--ink-soft);
    font-size: max(12px, 0.92em);
    line-height: 1.35;
    text-wrap: balance;
  }

  .entered span {
    display: inline-block;
    color: var(--ink);
    font-weight: 700;
  }

  .waiting {
    align-content: center;
    font-weight: 700;
  }

  .waiting:last-child {
    min-height: var(--target);
  }
</style>
