<!-- Where the link from `knockwood admin link` leads. It is used up only by the last button. -->
<script lang="ts">
  import AccountFirst from '../account/AccountFirst.svelte';
  import SignInAndBack from '../account/SignInAndBack.svelte';
  import { answer, api } from '../api/client';
  import { openSession, session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Form from '../ui/Form.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { unlessSpent } from './links';
  import { acceptInvitation } from './requests';
  import SpentLink from './SpentLink.svelte';

  const { token }: { token: string } = $props();
  const goOn = goFromHere();

  const openPage = () => goOn('/admin', { replace: true });

  $effect(() => {
    if (site.admin) openPage();
  });

  async function isGood() {
    const check = answer(api.POST('/api/v1/site/claim/check', { body: { token } }));
    const [found] = await Promise.all([unlessSpent(check), openSession().catch(() => {})]);
    return found !== null;
  }

  const claim = () => answer(api.POST('/api/v1/site/claim', { body: { token } })).then(openPage);
</script>

<Page title={t('admin.claim')} narrow>
  <Loaded load={isGood}>
    {#snippet children(good)}
      {#if !good}
        <SpentLink message={t('admin.claim_spent')} />
      {:else if session.me}
        <AccountFirst why={t('admin.claim_needs_account')}>
          <Panel>
            <p>{t('admin.claim_why', { name: session.me.name })}</p>
            <Form label={t('admin.claim')} submit={claim} />
          </Panel>
        </AccountFirst>
      {:else}
        <Panel>
          <p>{t('admin.claim_needs_account')}</p>
          <SignInAndBack />
          <Form label={t('account.create')} submit={() => acceptInvitation(token)} />
        </Panel>
      {/if}
    {/snippet}
  </Loaded>
</Page>
