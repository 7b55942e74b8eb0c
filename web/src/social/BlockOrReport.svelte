<!-- Blocking and reporting one player. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import { orToast, toast } from '../ui/toast.svelte';
  import { blocks } from './blocks.svelte';
  import Report from './Report.svelte';

  const { id, name, match }: { id: string; name: string; match?: string } = $props();

  let asking = $state(false);

  async function block() {
    await blocks.add(id);
    asking = false;
    toast(`${name} is blocked.`);
  }

  const toggle = orToast(async () => {
    if (blocks.has(id)) await blocks.remove(id);
    else asking = true;
  });

  // If this fails the button says Block, and blocking twice does no harm.
  onMount(() => void blocks.load().catch(() => {}));
</script>

<ButtonRow>
  <Button icon="block" onclick={toggle}>
    {blocks.has(id) ? 'Unblock' : 'Block…'}
  </Button>
  <Report {id} {name} {match} />
</ButtonRow>

{#if asking}
  <Dialog title="Block this player?" onclose={() => (asking = false)}>
    <Form kind="danger" label="Block" submit={block}>
      <p>
        You will not hear from <b><bdi>{name}</bdi></b> or be paired with them again. A match in
        play carries on. You can undo this from your account.
      </p>
    </Form>
  </Dialog>
{/if}
