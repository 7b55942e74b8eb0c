<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalogue, Schemas } from '../../api/types';
  import { goFromHere } from '../../browser/router.svelte';
  import { whyUnrated } from '../../challenges/rated';
  import { t } from '../../language/words';
  import PaceChoice from '../../rules/PaceChoice.svelte';
  import RulesEditor from '../../rules/RulesEditor.svelte';
  import Form from '../../ui/Form.svelte';
  import Hint from '../../ui/Hint.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { hasBegun } from '../facts';
  import { changePlan, createEvent } from '../requests';
  import type { Tournament } from '../types';
  import { firstPlan, rememberPlan } from './defaults';
  import FormatFields from './FormatFields.svelte';
  import RoundFields from './RoundFields.svelte';
  import StartFields from './StartFields.svelte';

  interface Props {
    catalogue: Catalogue;
    allowed: Schemas['AllowedTerms'];
    club: string | null;
    /** The event whose plan is being changed. */
    event: Tournament | null;
  }

  const { catalogue, allowed, club, event }: Props = $props();
  const goOn = goFromHere();

  let plan = $state(
    untrack(() => (event ? structuredClone(event.plan) : firstPlan(club, catalogue.presets))),
  );

  const begun = $derived(Boolean(event && hasBegun(event)));
  // The day's allowance is for one pair of players.
  const obstacle = $derived(whyUnrated(plan.rules, plan.pace, { ...allowed, rated_left: 1 }));

  async function submit() {
    const chosen = { ...$state.snapshot(plan), rated: plan.rated && !obstacle };
    const { id } = await (event ? changePlan(event, chosen) : createEvent(club, chosen));
    rememberPlan(club, chosen);
    goOn(`/event/${id}`, { replace: true });
  }
</script>

<Panel>
  <Form
    label={t(event ? 'common.save' : 'event.plan.create')}
    {submit}
    fields={{ name: /^event\.no_name/, starts: /^event\.(in_the_past|too_far|no_such_date)/ }}
  >
    {#snippet children(errors)}
      <TextField
        label={t('event.plan.name')}
        error={errors.name}
        required
        maxlength={60}
        autocomplete="off"
        bind:value={plan.name}
      />
      {#if begun}
        <Hint>{t('event.plan.begun')}</Hint>
      {:else}
        <StartFields error={errors.starts} bind:plan />
      {/if}
      <Switch
        label={t('event.plan.weekly')}
        hint={t('event.plan.weekly_hint')}
        bind:checked={plan.weekly}
      />
      <hr>
      <FormatFields {begun} open={!club} round={event?.round ?? 0} bind:plan />
      {#if !begun}
        <hr>
        <RulesEditor {catalogue} bind:rules={plan.rules} />
        <PaceChoice bind:pace={plan.pace} />
        {#if obstacle}
          <Hint><b>{t('terms.unrated')}</b> {obstacle}</Hint>
        {:else}
          <Switch
            label={t('challenge.rated')}
            hint={t('event.plan.rated_hint')}
            bind:checked={plan.rated}
          />
        {/if}
      {/if}
      <hr>
      <RoundFields bind:plan />
    {/snippet}
  </Form>
</Panel>

<style>
  hr {
    width: 100%;
    margin: 4px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
