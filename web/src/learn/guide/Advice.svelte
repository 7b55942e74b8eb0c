<script lang="ts">
  import type { Rules } from '../../api/types';
  import Hint from '../../ui/Hint.svelte';
  import { questionsUnder, TIPS } from './advice';
  import { allowsKnocking } from './examples';
  import Topic from './Topic.svelte';

  const { rules, level }: { rules: Rules; level: number } = $props();

  const tips = $derived(TIPS.filter((tip) => !tip.aboutKnocking || allowsKnocking(rules)));
</script>

<Topic title="Tips" {level}>
  <dl>
    {#each tips as { title, text, measured } (title)}
      <dt>{title}</dt>
      <dd>
        {text}
        {#if measured}
          <Hint><b>What we measured.</b> {measured}</Hint>
        {/if}
      </dd>
    {/each}
  </dl>
</Topic>

<Topic title="Common questions" {level}>
  <dl>
    {#each questionsUnder(rules) as { question, answer } (question)}
      <dt>{question}</dt>
      <dd>{answer}</dd>
    {/each}
  </dl>
</Topic>

<style>
  dl,
  dd {
    margin: 0;
  }

  dt {
    color: var(--accent);
    font-weight: 700;
  }

  dd + dt {
    margin-top: 10px;
  }
</style>
