<!-- Makes or withdraws the link to a replay. -->
<script lang="ts">
  import { answer, api, SERVER } from '../api/client';
  import Button from '../ui/Button.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hint from '../ui/Hint.svelte';
  import { orToast } from '../ui/toast.svelte';
  import type { Study } from './study.svelte';

  const { study, onclose }: { study: Study; onclose: () => void } = $props();

  const ROUTE = '/api/v1/matches/{match_id}/share';
  const options = $derived({ params: { path: { match_id: study.id } } });
  const link = $derived(study.shareCode && `${SERVER}#/review/shared/${study.shareCode}`);

  const share = orToast(async () => {
    study.shareCode = (await answer(api.PUT(ROUTE, options))).code;
  });
  const withdraw = orToast(async () => {
    await answer(api.DELETE(ROUTE, options));
    study.shareCode = null;
  });
</script>

<Dialog title="Share this match" {onclose}>
  <p>
    Anyone with the link sees both players’ names, cards and moves, and the review. Not the chat.
  </p>
  {#if link}
    <Hint><a href={link}>{link}</a></Hint>
  {/if}
  {#snippet actions()}
    {#if link}
      <Button onclick={withdraw}>Stop sharing</Button>
      <CopyButton kind="primary" text={link}>Copy link</CopyButton>
    {:else}
      <Button kind="primary" onclick={share}>Make a link</Button>
    {/if}
  {/snippet}
</Dialog>
