<!-- A room's rules and pace, as they were last chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import type { Catalogue, Rules } from '../api/types';
  import { goFromHere } from '../browser/router.svelte';
  import { recall, remember } from '../browser/storage';
  import { t } from '../language/words';
  import PaceChoice from '../rules/PaceChoice.svelte';
  import { isSlow, type Pace } from '../rules/paces';
  import RulesEditor from '../rules/RulesEditor.svelte';
  import Form from '../ui/Form.svelte';

  const { catalogue }: { catalogue: Catalogue } = $props();
  const goOn = goFromHere();

  const last = recall<{ rules: Rules; pace?: Pace; clocked?: boolean }>('room');

  let rules = $state({ ...untrack(() => catalogue).presets.standard, ...last?.rules });
  let pace = $state<Pace>(last?.pace ?? (last?.clocked ? 'standard' : 'none'));

  $effect(() => remember('room', { rules, pace }));

  async function submit() {
    await openSession();
    const body = { rules, pace, clocked: !isSlow(pace) };
    const { code } = await answer(api.POST('/api/v1/rooms', { body }));
    goOn(`/room/${code}`, { replace: true });
  }
</script>

<Form pinned label={t('room.create')} {submit}>
  <RulesEditor {catalogue} bind:rules />
  <PaceChoice bind:pace />
</Form>
