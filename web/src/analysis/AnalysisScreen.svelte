<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import { messageOf } from '../api/client';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Board from './Board.svelte';
  import { blank, readPosition } from './position';

  const { text }: { text?: string } = $props();

  async function open() {
    const catalogue = await loadCatalogue();
    const { standard } = catalogue.presets;
    return { catalogue, start: text ? readPosition(text, standard) : blank(standard) };
  }
</script>

{#await open()}
  <Notice title={t('common.one_moment')} waiting />
{:then opened}
  <Board {...opened} />
{:catch error}
  <Notice title={t('board.cannot_open')} message={messageOf(error)}>
    {#if text}
      <Button kind="primary" href="#/analysis">{t('board.new_position')}</Button>
    {:else}
      <Button kind="primary" onclick={() => location.reload()}>{t('common.try_again')}</Button>
    {/if}
  </Notice>
{/await}
