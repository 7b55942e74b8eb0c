<!-- A watched event once it has come. It stays on show through any loss of connection. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { openSession } from '../api/session.svelte';
  import { t } from '../language/words';
  import Behind from '../ui/Behind.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import type { Tournament } from './types';
  import type { WatchedEvent } from './watched-event.svelte';

  interface Props {
    watched: WatchedEvent;
    children: Snippet<[event: Tournament]>;
  }

  const { watched, children }: Props = $props();

  async function load() {
    await openSession();
    await watched.read();
  }
</script>

{#if watched.event}
  {#if watched.behind}
    <Behind />
  {/if}
  {@render children(watched.event)}
{:else}
  <Panel><Loaded {load}>{t('common.one_moment')}</Loaded></Panel>
{/if}
