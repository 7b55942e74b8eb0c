<script lang="ts">
  import { answer, api } from '../api/client';
  import { site, siteName } from '../api/site.svelte';
  import type { Schemas } from '../api/types';
  import { dayOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import { pendingChoices } from '../ui/pending-choices.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Switch from '../ui/Switch.svelte';
  import AdminPage from './AdminPage.svelte';
  import NewInvitation from './NewInvitation.svelte';
  import { changeSite } from './requests';

  type Invitation = Schemas['SiteInvitation'];

  let showing = $state.raw<Invitation | null>(null);
  let withdrawing = $state.raw<Invitation | null>(null);
  let changes = $state(0);

  const labelOf = ({ label }: Invitation) => label || t('site.invitation');
  const closed = pendingChoices((by_invitation: boolean) => changeSite({ by_invitation }));

  function load() {
    void changes;
    return answer(api.GET('/api/v1/admin/invitations'));
  }

  function onmade(made: Invitation) {
    showing = made;
    changes++;
  }

  async function withdraw({ id }: Invitation) {
    const params = { path: { invitation_id: id } };
    await answer(api.DELETE('/api/v1/admin/invitations/{invitation_id}', { params }));
    changes++;
  }
</script>

<AdminPage title={t('admin.invitations')}>
  <Panel>
    <Switch
      label={t('site.by_invitation')}
      bind:checked={() => closed.unsaved.at(-1) ?? site.by_invitation, closed.choose}
    />
    <Hint>{t('admin.by_invitation_why')}</Hint>
  </Panel>
  <NewInvitation {onmade} />
  <Loaded {load}>
    {#snippet children(invitations)}
      {#each invitations as invitation (invitation.id)}
        {const { uses, most_uses: most, expires_at } = $derived(invitation)}
        <Panel title={labelOf(invitation)}>
          <Hint>{t('admin.invitation_uses', { uses, most, day: dayOf(expires_at) })}</Hint>
          <ButtonRow>
            <Button icon="share" onclick={() => (showing = invitation)}
              >{t('admin.show_link')}</Button
            >
            <Button icon="bin" onclick={() => (withdrawing = invitation)}
              >{t('admin.withdraw')}</Button
            >
          </ButtonRow>
        </Panel>
      {/each}
    {/snippet}
  </Loaded>
</AdminPage>

{#if showing}
  <Dialog title={labelOf(showing)} onclose={() => (showing = null)}>
    <ShareLink link={showing.link} title={siteName()} />
  </Dialog>
{:else if withdrawing}
  {const invitation = $derived(withdrawing)}
  <Confirm
    title={labelOf(invitation)}
    message={t('admin.withdraw_why')}
    label={t('admin.withdraw')}
    act={() => withdraw(invitation)}
    onclose={() => (withdrawing = null)}
  />
{/if}
