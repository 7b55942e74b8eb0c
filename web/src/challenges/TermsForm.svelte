<!-- The rules, the pace and whether it is rated, as they were last chosen. For use on paper. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Catalogue, Schemas } from '../api/types';
  import { recall, remember } from '../browser/storage';
  import { t } from '../language/words';
  import PaceChoice from '../rules/PaceChoice.svelte';
  import type { Pace } from '../rules/paces';
  import RulesEditor from '../rules/RulesEditor.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Switch from '../ui/Switch.svelte';
  import { whyUnrated } from './rated';
  import type { Terms } from './requests';

  interface Props {
    catalogue: Catalogue;
    allowed: Schemas['AllowedTerms'];
    /** Why no terms would be rated. */
    unrated?: string;
    label: string;
    submit: (terms: Terms) => Promise<unknown>;
    /** Under the choice of pace. */
    advice?: Snippet<[pace: Pace]>;
  }

  const { catalogue, allowed, unrated, label, submit, advice }: Props = $props();

  const last = recall<Terms>('challenge');

  let rules = $state({ ...untrack(() => catalogue).presets.standard, ...last?.rules });
  let pace = $state<Pace>(last?.pace ?? 'standard');
  let rated = $state(last?.rated ?? false);

  const obstacle = $derived(unrated ?? whyUnrated(rules, pace, allowed));

  $effect(() => remember('challenge', { rules, pace, rated }));
</script>

<Form pinned {label} submit={() => submit({ rules, pace, rated: rated && !obstacle })}>
  <RulesEditor {catalogue} bind:rules />
  <PaceChoice bind:pace />
  {@render advice?.(pace)}
  {#if obstacle}
    <Hint><b>{t('terms.unrated')}</b> {obstacle}</Hint>
  {:else}
    <Switch label={t('challenge.rated')} hint={t('challenge.rated_hint')} bind:checked={rated} />
  {/if}
</Form>
