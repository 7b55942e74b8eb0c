<!-- Changing the password and signing out, for a player who has an account. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import { orToast, toast } from '../ui/toast.svelte';
  import { signOut } from './access.svelte';
  import OwnName from './OwnName.svelte';
  import PasswordField from './PasswordField.svelte';

  const BLANK = { password: '', new_password: '' };

  let changing = $state(false);
  let body = $state({ ...BLANK });

  async function submit() {
    await answer(api.PUT('/api/v1/account/password', { body }));
    changing = false;
    body = { ...BLANK };
    toast('Your password is changed.');
  }

  const leave = orToast(async (everywhere: boolean) => {
    await signOut(everywhere);
    toast(everywhere ? 'You are signed out on every device.' : 'You are signed out.');
  });
</script>

<Panel title="Signing in">
  <ButtonRow>
    <Button onclick={() => (changing = true)}>Change password</Button>
    <Button onclick={() => leave(false)}>Sign out</Button>
    <Button onclick={() => leave(true)}>Sign out everywhere</Button>
  </ButtonRow>
</Panel>

{#if changing}
  <Dialog title="Change password" onclose={() => (changing = false)}>
    <Hint>This signs you out on your other devices.</Hint>
    <Form
      label="Save password"
      {submit}
      fields={{ current: /^password\.wrong/, fresh: /^password\.short/ }}
    >
      {#snippet children(errors)}
        <OwnName />
        <PasswordField label="Current password" error={errors.current} bind:value={body.password} />
        <PasswordField
          label="New password"
          fresh
          error={errors.fresh}
          bind:value={body.new_password}
        />
      {/snippet}
    </Form>
  </Dialog>
{/if}
