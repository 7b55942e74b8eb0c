<script lang="ts">
  import { answer, api } from '../api/client';
  import type { Player } from '../api/types';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import { orToast, toast } from '../ui/toast.svelte';
  import { deleteAccount } from './access.svelte';
  import OwnName from './OwnName.svelte';
  import PasswordField from './PasswordField.svelte';

  const { me }: { me: Player } = $props();

  let deleting = $state(false);
  let password = $state('');

  const save = orToast(async () => {
    const data = await answer(api.GET('/api/v1/account/data'));
    download('knockwood-data.json', JSON.stringify(data, null, 2));
  });

  async function submit() {
    await deleteAccount(password);
    toast('Your account is deleted. You are now a new guest.');
  }
</script>

<Panel title="Your data">
  <Hint
    >Take a copy of everything that this server holds about you, or remove it. The copy does not say
    who has blocked or reported you.</Hint
  >
  <ButtonRow>
    <Button icon="download" onclick={save}>Download my data</Button>
    <Button icon="warning" onclick={() => (deleting = true)}>Delete my account…</Button>
  </ButtonRow>
</Panel>

{#if deleting}
  <Dialog title="Delete your account?" onclose={() => (deleting = false)}>
    <Form kind="danger" label="Delete for ever" {submit} fields={{ password: /^password\./ }}>
      {#snippet children(errors)}
        <p>
          <b><bdi>{me.name}</bdi></b> will be gone for good, with all ratings and history, and any
          match in play is resigned. Opponents keep their matches, without your name.
        </p>
        {#if !me.guest}
          <OwnName />
          <PasswordField error={errors.password} bind:value={password} />
        {/if}
      {/snippet}
    </Form>
    <Button onclick={() => (deleting = false)}>Keep my account</Button>
  </Dialog>
{/if}
