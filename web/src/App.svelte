<script lang="ts">
  import SessionGate from './account/SessionGate.svelte';
  import { inTime } from './api/patience';
  import { giveEngineHeadStart, prepareForOffline } from './offline/prepare.svelte';
  import RoomNews from './online/rooms/RoomNews.svelte';
  import { findRoute, route } from './router.svelte';
  import { routes } from './routes';
  import { applySettings } from './settings/settings.svelte';
  import { wearOutfit } from './shop/belongings.svelte';
  import Button from './ui/Button.svelte';
  import Notice from './ui/Notice.svelte';
  import Toast from './ui/Toast.svelte';

  const found = $derived(findRoute(routes, route.path));

  $effect.pre(applySettings);
  prepareForOffline();
  const headStart = giveEngineHeadStart();
  wearOutfit();
</script>

{#await headStart then}
  <SessionGate>
    {#key found}
      {#if found}
        {#await inTime(found.load())}
          <Notice title="One moment…" waiting />
        {:then { default: Screen }}
          <Screen {...found.props} />
        {:catch}
          <Notice title="That did not load" message="Check your connection, then try again.">
            <Button kind="primary" onclick={() => location.reload()}>Try again</Button>
          </Notice>
        {/await}
      {:else}
        <Notice title="Nothing here" message="That address does not lead anywhere.">
          <Button kind="primary" href="#/">Home</Button>
        </Notice>
      {/if}
    {/key}
  </SessionGate>
{/await}

<RoomNews />
<Toast />
