<!-- Who may do what. Each choice is saved as it is made. Goes on paper. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import Choice from '../ui/Choice.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { pendingChoices } from '../ui/pending-choices.svelte';

  type Privacy = Schemas['Privacy'];

  const PERMISSIONS = ['challenge', 'see_online', 'watch'] as const;
  const CIRCLES = ['everyone', 'followed', 'nobody'] as const;

  let stored = $state.raw<Partial<Privacy>>({});
  const choices = pendingChoices(async (body: Partial<Privacy>) => {
    stored = await answer(api.PATCH('/api/v1/me/privacy', { body }));
  });

  const shown: Partial<Privacy> = $derived(Object.assign({}, stored, ...choices.unsaved));
  const options = $derived(
    CIRCLES.map((value) => ({ value, label: t(`privacy.circle.${value}`) })),
  );

  async function load() {
    await openSession();
    stored = await answer(api.GET('/api/v1/me/privacy'));
  }
</script>

<Loaded {load}>
  {#each PERMISSIONS as permission (permission)}
    <Choice
      label={t(`privacy.who_may.${permission}`)}
      {options}
      bind:value={() => shown[permission], (circle) => choices.choose({ [permission]: circle })}
    />
  {/each}
  <Hint>{t('privacy.hint')}</Hint>
</Loaded>
