<!-- A position played out against the strongest bot. Each try deals the unseen cards afresh. -->
<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import { pageTitle } from '../api/site.svelte';
  import { t } from '../language/words';
  import { loneSeating } from '../offline/lone-seating';
  import { RetryConnection } from '../review/retry-connection';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import { playedOn } from './questions';

  const { text }: { text: string } = $props();

  const board = $derived(`#/analysis/${text}`);
  const strongest = loadCatalogue().then(({ bots }) => bots[bots.length - 1]);
  let attempt = $state(0);

  function connect() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const ask = (moves: string[]) => playedOn({ position: text, seed, moves });
    return new RetryConnection(ask, loneSeating(), strongest);
  }
</script>

<svelte:head><title>{pageTitle(t('board.play_on'))}</title></svelte:head>

{#key attempt}
  {const connection = connect()}
  <Table {connection} resignable={false}>
    {#snippet tools()}
      <Button icon="back" aria-label={t('board.back')} href={board} />
    {/snippet}
    {#snippet menu()}
      <Button icon="again" onclick={() => attempt++}>{t('review.restart_try')}</Button>
    {/snippet}
    {#snippet afterHand()}
      <ButtonRow>
        <Button onclick={() => attempt++}>{t('review.once_more')}</Button>
        <Button kind="primary" href={board}>{t('board.back')}</Button>
      </ButtonRow>
    {/snippet}
  </Table>
{/key}
