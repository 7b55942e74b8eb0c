<script lang="ts">
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { access, signIn } from './access.svelte';
  import NameField from './NameField.svelte';
  import PasswordField from './PasswordField.svelte';

  const goOn = goFromHere();

  let password = $state('');

  async function submit() {
    await signIn(password);
    goOn(access.returnTo, { replace: true });
    access.returnTo = '/';
  }
</script>

<Page title={t('account.sign_in')} back="#/account" narrow>
  <Panel title={t('account.welcome_back')}>
    <Hint>{t('account.sign_in_hint')}</Hint>
    <Form
      label={t('account.sign_in')}
      {submit}
      fields={{ name: /^account\.unknown/, password: /^password\./ }}
    >
      {#snippet children(errors)}
        <NameField error={errors.name} />
        <PasswordField error={errors.password} bind:value={password} />
      {/snippet}
    </Form>
    <Button kind="quiet" href="#/account/recover">{t('account.forgotten')}</Button>
  </Panel>
</Page>
