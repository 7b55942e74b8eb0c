<script lang="ts">
  import { go } from '../browser/router.svelte';
  import Button from '../ui/Button.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { access, signIn } from './access.svelte';
  import NameField from './NameField.svelte';
  import PasswordField from './PasswordField.svelte';

  let password = $state('');

  async function submit() {
    await signIn(password);
    go(access.returnTo, { replace: true });
    access.returnTo = '/';
  }
</script>

<Page title="Sign in" back="#/account" narrow>
  <Panel title="Welcome back">
    <Hint
      >Any matches that you have played here as a guest come with you. A guest’s coins and shop
      items do not, and a rating that your account already has stays as it is.</Hint
    >
    <Form label="Sign in" {submit} fields={{ name: /^account\.unknown/, password: /^password\./ }}>
      {#snippet children(errors)}
        <NameField error={errors.name} />
        <PasswordField error={errors.password} bind:value={password} />
      {/snippet}
    </Form>
    <Button kind="quiet" href="#/account/recover">Forgotten your password?</Button>
  </Panel>
</Page>
