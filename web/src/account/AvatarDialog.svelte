<script lang="ts">
  import { answer, api } from '../api/client';
  import { session } from '../api/session.svelte';
  import { loadBelongings } from '../shop/belongings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FaceGrid from '../ui/FaceGrid.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { orToast } from '../ui/toast.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const onpick = orToast(async (avatar: string) => {
    session.me = await answer(api.PUT('/api/v1/account/avatar', { body: { avatar } }));
    onclose();
  });
</script>

<Dialog title="Choose your avatar" {onclose}>
  <Loaded load={loadBelongings}>
    {#snippet children({ avatars })}
      <FaceGrid label="Avatars" names={avatars} chosen={session.me?.avatar} {onpick} />
    {/snippet}
  </Loaded>
</Dialog>
