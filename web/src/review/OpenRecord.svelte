<!-- A button that opens a .gin file, and says what is wrong with one that will not open. -->
<script lang="ts">
  import { messageOf } from '../api/client';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { openFile } from './study.svelte';

  const goOn = goFromHere();

  // Just past the reader's limit, so that a huge file is refused without being read.
  const MOST_READ = 1024 * 1024 + 1;

  let input: HTMLInputElement;
  let fault = $state<string | null>(null);

  async function open() {
    const file = input.files?.[0];
    try {
      if (file) goOn((await openFile(file.slice(0, MOST_READ))).slice(1));
    } catch (error) {
      fault = messageOf(error);
      // Or choosing the same file again, once it is mended, would do nothing.
      input.value = '';
    }
  }
</script>

<!-- No `accept`: phones grey out a file whose type they do not know. -->
<input type="file" hidden bind:this={input} onchange={open}>
<Button icon="folder" onclick={() => input.click()}>{t('review.open_record')}</Button>

{#if fault}
  <Dialog title={t('review.file_refused')} onclose={() => (fault = null)}><p>{fault}</p></Dialog>
{/if}
