<!-- The presets, and under them every house rule. For use on paper. -->
<script lang="ts">
  import type { Catalogue, Rules } from '../api/types';
  import { t } from '../language/words';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import HouseRules from './HouseRules.svelte';
  import { presetName, presetOf, summaryOf } from './summary';

  interface Props {
    catalogue: Pick<Catalogue, 'presets' | 'ranges'>;
    /** Bind a `$state` object: house rules are set on it in place. */
    rules: Rules;
  }

  let { catalogue, rules = $bindable() }: Props = $props();

  const preset = $derived(presetOf(rules, catalogue.presets));
  const options = $derived(
    Object.entries(catalogue.presets).map(([name, { target, hollywood }]) => ({
      value: name,
      label: presetName(name),
      hint: t(hollywood ? 'rules.three_to_target' : 'rules.to_target', { target }),
    })),
  );

  function choose(name: string | undefined) {
    if (name) rules = { ...catalogue.presets[name], open_pile: rules.open_pile };
  }
</script>

<div>
  <Choice label={t('rules.game')} {options} columns={3} bind:value={() => preset, choose} />
  <p>{summaryOf(rules)}</p>
  <details>
    <summary>
      {t(preset ? 'rules.house_rules' : 'rules.house_rules_changed')} <Icon name="down" />
    </summary>
    <HouseRules ranges={catalogue.ranges} bind:rules />
  </details>
</div>

<style>
  p {
    margin: 8px 0;
    color: var(--ink-soft);
    font-size: 0.88rem;
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-top: 1px solid var(--line);
    font-weight: 700;
  }
</style>
