<script lang="ts">
  import { answer, api, SERVER } from '../api/client';
  import { t } from '../language/words';
  import Dialog from '../ui/Dialog.svelte';
  import { downloadFrom } from '../ui/download';
  import Hint from '../ui/Hint.svelte';
  import PasswordForm from './PasswordForm.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let begun = $state(false);

  async function download(password: string) {
    await answer(api.POST('/api/v1/admin/backup', { body: { password } }));
    downloadFrom(`${SERVER}api/v1/admin/backup`);
    begun = true;
  }
</script>

<Dialog title={t('admin.backup')} {onclose}>
  <p>{t('admin.backup_why')}</p>
  <PasswordForm label={t('admin.backup_download')} act={download} />
  <div role="status">
    {#if begun}
      <Hint>{t('admin.backup_begun')}</Hint>
    {/if}
  </div>
</Dialog>
