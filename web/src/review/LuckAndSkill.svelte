<!-- The margin in hand points, split between the cards and the decisions. -->
<script lang="ts">
  import type { Review } from '../api/types';
  import { signed } from '../language/formats';
  import { t } from '../language/words';
  import Hint from '../ui/Hint.svelte';
  import type { Study } from './study.svelte';

  const { study, performance }: { study: Study; performance: Review['seats'][0] } = $props();

  const margin = $derived(Math.round(performance.luck + performance.skill));
  const skill = $derived(Math.round(performance.skill));
  const parts = $derived([
    { name: t('review.luck'), points: margin - skill },
    { name: t('review.skill'), points: skill },
  ]);
  const widest = $derived(Math.max(20, ...parts.map(({ points }) => Math.abs(points))));
  const finish = $derived({
    standing: ['behind', 'level', 'ahead'][Math.sign(margin) + 1],
    margin: Math.abs(margin),
    name: study.nameOf(study.seat),
  });
</script>

<p>{t(study.seat === study.ownSeat ? 'review.you_finished' : 'review.they_finished', finish)}</p>
<dl>
  {#each parts as { name, points }}
    <dt>{name}</dt>
    <dd class={{ down: points < 0 }}>
      <span class="track"><i style:width="{(50 * Math.abs(points)) / widest}%"></i></span>
      <b>{signed(points)}</b>
    </dd>
  {/each}
</dl>
<Hint>
  {t('review.skill_explained')}
  {study.outline.hollywood ? t('review.hollywood_margin') : ''}
</Hint>

<style>
  dl,
  dd {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }

  dt {
    font-weight: 700;
  }

  dd {
    grid-template-columns: minmax(0, 1fr) 2.6em;
    color: var(--good);
    text-align: right;
  }

  .track {
    position: relative;
    height: 20px;
    border-radius: 6px;
    background:
      linear-gradient(var(--ink-soft) 0 0) center / 2px no-repeat,
      var(--paper-sunk);
  }

  i {
    position: absolute;
    inset: 3px auto 3px 50%;
    border-radius: 0 4px 4px 0;
    background: currentColor;
  }

  .down {
    color: var(--bad);
  }

  .down i {
    scale: -1 1;
    transform-origin: left;
  }
</style>
