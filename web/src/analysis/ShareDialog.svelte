<!-- The link holds the whole position, so nothing is stored and it works with no server. -->
<script lang="ts">
  import { t } from '../language/words';
  import Dialog from '../ui/Dialog.svelte';
  import ShareLink from '../ui/ShareLink.svelte';

  const { text, onclose }: { text: string; onclose: () => void } = $props();

  const link = $derived(new URL(`#/analysis/${text}`, location.href).href);
</script>

<Dialog title={t('board.share')} {onclose}>
  <p>{t('board.share_explained')}</p>
  <ShareLink {link} title={t('board.title')} withCode={false} />
</Dialog>
