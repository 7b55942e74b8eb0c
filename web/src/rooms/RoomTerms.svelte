<!-- What a room plays under, and for its host the way to close it. For use on paper. -->
<script lang="ts">
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import MatchTerms from '../lobby/MatchTerms.svelte';
  import Form from '../ui/Form.svelte';
  import type { Room, WatchedRoom } from './room.svelte';

  const { watched, room }: { watched: WatchedRoom; room: Room } = $props();
  const goOn = goFromHere();

  async function close() {
    await watched.close();
    goOn('/', { replace: true });
  }
</script>

<MatchTerms rules={room.rules} pace={room.pace} />
{#if room.seat === 0}
  <Form kind="plain" label={t('room.close')} submit={close} />
{/if}
