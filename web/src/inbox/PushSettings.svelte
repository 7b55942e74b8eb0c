<!-- Whether this device gets pushes, and which types the player gets on any. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import { queue } from '../browser/queue';
  import { t } from '../language/words';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import Switch from '../ui/Switch.svelte';
  import { orToast } from '../ui/toast.svelte';
  import type { Notice } from './gist';
  import PushButton from './PushButton.svelte';
  import { push } from './push.svelte';

  const TYPES = [
    'challenge',
    'accepted',
    'turn',
    'deadline',
    'ended',
    'event',
    'round',
    'club_request',
  ] as const;

  const muted = $state<Record<string, boolean>>({});
  /** One change at a time, so that two quick taps reach the server in order. */
  const inTurn = queue();

  async function load() {
    await openSession();
    const status = await answer(api.GET('/api/v1/me/push'));
    for (const type of TYPES) muted[type] = status.muted.includes(type);
  }

  const choose = orToast(async (type: Notice['type'], wanted: boolean) => {
    muted[type] = !wanted;
    const send = wanted ? api.DELETE : api.PUT;
    try {
      await inTurn(() =>
        answer(send('/api/v1/me/push/muted/{type}', { params: { path: { type } } })),
      );
    } catch (error) {
      muted[type] = wanted;
      throw error;
    }
  });
</script>

{#if push.stage !== 'impossible'}
  <Panel title={t('inbox.push_title')}>
    <p role="status">{t(`inbox.stage.${push.stage}`)}</p>
    <PushButton />
    {#if push.stage === 'on'}
      <Loaded {load}>
        {#each TYPES as type (type)}
          <Switch
            label={t(`inbox.type.${type}`)}
            bind:checked={() => !muted[type], (wanted) => choose(type, wanted)}
          />
        {/each}
        <Hint>{t('inbox.types_hint')}</Hint>
      </Loaded>
    {/if}
  </Panel>
{/if}
