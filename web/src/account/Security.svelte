<!-- The password, the recovery code and signing out, for a player who has an account. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import { orToast, toast } from '../ui/toast.svelte';
  import { changePassword, signOut } from './access.svelte';
  import NewCodeDialog from './NewCodeDialog.svelte';
  import OwnName from './OwnName.svelte';
  import PasswordField from './PasswordField.svelte';

  const BLANK = { password: '', new_password: '' };

  let changing = $state(false);
  let replacing = $state(false);
  let body = $state({ ...BLANK });

  async function submit() {
    await changePassword(body);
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
    <Button onclick={() => (replacing = true)}>New recovery code</Button>
    <Button onclick={() => leave(false)}>Sign out</Button>
    <Button onclick={() => leave(true)}>Sign out everywhere</Button>
  </ButtonRow>
</Panel>

{#if replacing}
  <NewCodeDialog onclose={() => (replacing = false)} />
{/if}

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
