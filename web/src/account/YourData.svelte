<script lang="ts">
  import { answer, api, SERVER } from '../api/client';
  import type { Player } from '../api/types';
  import { phrase, t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { download, downloadFrom } from '../ui/download';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import Sentence from '../ui/Sentence.svelte';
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

  const saveMatches = orToast(async () => {
    // Asked first, since a refusal of the download itself would never reach this page.
    const { matches } = await answer(api.GET('/api/v1/account/archive'));
    if (matches) downloadFrom(`${SERVER}api/v1/account/archive.zip`);
    toast(t('archive.begun', { count: matches }));
  });

  async function submit() {
    await deleteAccount(password);
    toast(t('account.deleted'));
  }
</script>

<Panel title={t('account.data_title')}>
  <Hint>{t('account.data_hint')}</Hint>
  <ButtonRow>
    <Button icon="download" onclick={saveMatches}>{t('archive.download')}</Button>
    <Button icon="download" onclick={save}>{t('account.download_data')}</Button>
  </ButtonRow>
  <ButtonRow>
    <Button icon="warning" onclick={() => (deleting = true)}>{t('account.delete')}</Button>
  </ButtonRow>
</Panel>

{#if deleting}
  <Dialog title={t('account.delete_title')} onclose={() => (deleting = false)}>
    <Form
      kind="danger"
      label={t('account.delete_for_ever')}
      {submit}
      fields={{ password: /^password\./ }}
    >
      {#snippet children(errors)}
        <p>
          <Sentence phrase={phrase('account.delete_warning', { name: me.name })} />
        </p>
        {#if !me.guest}
          <OwnName />
          <PasswordField error={errors.password} bind:value={password} />
        {/if}
      {/snippet}
    </Form>
    <Button onclick={() => (deleting = false)}>{t('account.keep')}</Button>
  </Dialog>
{/if}
