<!-- The coach's review of one seat's play. -->
<script lang="ts">
  import type { Review } from '../api/types';
  import { percentOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Empty from '../ui/Empty.svelte';
  import Hint from '../ui/Hint.svelte';
  import Icon from '../ui/Icon.svelte';
  import Panel from '../ui/Panel.svelte';
  import ChanceGraph from './ChanceGraph.svelte';
  import LuckAndSkill from './LuckAndSkill.svelte';
  import Remark from './Remark.svelte';
  import type { Study } from './study.svelte';

  const { study, review }: { study: Study; review: Review } = $props();

  const performance = $derived(review.seats[study.seat]);
  const decisions = $derived(review.decisions.filter(({ seat }) => seat === study.seat));
  const options = $derived(
    (study.ownSeat === 1 ? [1, 0] : [0, 1]).map((seat) => {
      const { accuracy } = review.seats[seat];
      const label = accuracy === null ? '–' : percentOf(accuracy / 100);
      return { value: seat, label, hint: study.nameOf(seat) };
    }),
  );
</script>

<Panel>
  <div class="accuracy">
    <Choice label={t('review.accuracy')} {options} bind:value={study.seat} />
  </div>
  {#if decisions.length}
    <ChanceGraph {study} {decisions} />
  {/if}
</Panel>

<Panel title={t('review.costliest')}>
  {#if performance.worst.length}
    <ol aria-label={t('review.costliest')}>
      {#each performance.worst as decision}
        <li>
          <a href={study.linkTo('replay', decision.hand, decision.step)}>
            <div>
              <small>{t('review.hand', { hand: decision.hand })}</small><Remark
                {study}
                {decision}
              />
            </div>
            <Icon name="next" />
          </a>
        </li>
      {/each}
    </ol>
    {#if (study.ownSeat ?? study.seat) === study.seat}
      <Button kind="primary" icon="bulb" href={study.mistakesLink}>{t('review.learn')}</Button>
    {/if}
  {:else if !decisions.length}
    <Empty
      face="owl"
      title={t('review.nothing_played')}
      message={t('review.nothing_played_detail')}
    />
  {:else}
    <Empty face="owl" title={t('review.no_mistakes')} message={t('review.no_mistakes_detail')} />
  {/if}
  <Hint>
    {t('review.cost_explained')}
  </Hint>
</Panel>

{#if study.outline.sheet.length}
  <Panel title={t('review.luck_and_skill')}><LuckAndSkill {study} {performance} /></Panel>
{/if}

<style>
  .accuracy :global(legend) {
    margin-bottom: 12px;
    font: 700 1.3rem / 1.15 var(--display);
  }

  .accuracy :global(label) {
    grid-template-columns: minmax(0, 1fr);
    padding: 8px;
    font: 700 1.7rem / 1.1 var(--display);
  }

  .accuracy :global(small) {
    overflow: hidden;
    font: 600 0.9rem var(--text);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    padding: 10px 0;
    border-top: 1px solid var(--line);
    line-height: 1.55;
    text-decoration: none;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.82rem;
  }
</style>
