<script lang="ts">
  import type { Rules } from '../../api/types';
  import { t } from '../../language/words';
  import Hint from '../../ui/Hint.svelte';
  import { QUESTIONS, TIPS } from './advice';
  import { allowsKnocking } from './examples';
  import Topic from './Topic.svelte';

  const { rules, level }: { rules: Rules; level: number } = $props();

  const tips = $derived(TIPS.filter((tip) => !tip.aboutKnocking || allowsKnocking(rules)));
  const terms = $derived({
    open: rules.open_pile,
    button: t('table.pile.see'),
    target: rules.target,
    hollywood: rules.hollywood,
  });
</script>

<Topic title={t('guide.tips')} {level}>
  <dl>
    {#each tips as { id, measured } (id)}
      <dt>{t(`guide.tip.${id}`)}</dt>
      <dd>
        {t(`guide.tip.${id}_text`)}
        {#if measured}
          <Hint><b>{t('guide.measured')}</b> {t(measured)}</Hint>
        {/if}
      </dd>
    {/each}
  </dl>
</Topic>

<Topic title={t('guide.questions')} {level}>
  <dl>
    {#each QUESTIONS as id (id)}
      <dt>{t(`guide.question.${id}`)}</dt>
      <dd>{t(`guide.answer.${id}`, terms)}</dd>
    {/each}
  </dl>
</Topic>

<style>
  dt {
    color: var(--accent);
    font-weight: 700;
  }

  dd + dt {
    margin-top: 10px;
  }
</style>
