<script lang="ts">
  import { go } from '../browser/router.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import TextField from '../ui/TextField.svelte';
  import { recover } from './access.svelte';
  import NameField from './NameField.svelte';
  import PasswordField from './PasswordField.svelte';

  let code = $state('');
  let password = $state('');

  async function submit() {
    await recover(code, password);
    go('/account', { replace: true });
  }
</script>

<Page title="Recover your account" back="#/account/sign-in" narrow>
  <Panel>
    <Hint>Use the recovery code that you saved when you made your account.</Hint>
    <Form
      label="Set new password"
      {submit}
      fields={{ name: /^account\.unknown/, code: /^recovery\./, password: /^password\./ }}
    >
      {#snippet children(errors)}
        <NameField error={errors.name} />
        <TextField
          label="Recovery code"
          name="recovery-code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          maxlength={100}
          required
          hint="Five groups of four letters and digits."
          error={errors.code}
          bind:value={code}
        />
        <PasswordField label="New password" fresh error={errors.password} bind:value={password} />
      {/snippet}
    </Form>
  </Panel>
</Page>
