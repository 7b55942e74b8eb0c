<!-- Where an invitation leads. Without a token, it asks for the link. -->
<script lang="ts">
  import { access } from '../account/access.svelte';
  import { loadSite, siteName } from '../api/site.svelte';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Form from '../ui/Form.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import TextField from '../ui/TextField.svelte';
  import { invitationIn } from './links';
  import { acceptInvitation } from './requests';

  const { token }: { token?: string } = $props();
  const goOn = goFromHere();

  let pasted = $state('');

  void loadSite();

  async function submit() {
    await acceptInvitation(token ?? invitationIn(pasted));
    goOn(access.returnTo, { replace: true });
    access.returnTo = '/';
  }
</script>

<Page title={t('site.invitation')} narrow>
  <Panel title={t('site.welcome', { site: siteName() })}>
    <p>{t('site.invited_why')}</p>
    <Form label={t('site.come_in')} {submit}>
      {#if !token}
        <TextField
          label={t('site.paste_link')}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          required
          bind:value={pasted}
        />
      {/if}
    </Form>
    <Button href="#/account/sign-in">{t('club.have_account')}</Button>
    <Button kind="quiet" href="#/privacy">{t('stored.title')}</Button>
  </Panel>
</Page>
