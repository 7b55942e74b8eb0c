<!-- One hand against the strongest bot, as often as the player likes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { loadCatalogue } from '../api/catalogue';
  import type { Retry, Seating, Update } from '../api/types';
  import { t } from '../language/words';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import { RetryConnection } from './retry-connection';

  interface Props {
    /** Called for each try. It gives the way to ask what follows the player's moves. */
    begin: () => (moves: string[]) => Promise<Retry>;
    seating: Seating;
    back: { href: string; label: string };
    overlay?: Snippet<[update: Update]>;
    /** Under the hand's result. */
    remark?: Snippet<[update: Update]>;
  }

  const { begin, seating, back, overlay: over, remark }: Props = $props();

  const strongest = loadCatalogue().then(({ bots }) => bots[bots.length - 1]);
  const connect = () => new RetryConnection(begin(), seating, strongest);
  let attempt = $state(0);
</script>

{#key attempt}
  {const connection = connect()}
  <Table {connection} resignable={false}>
    {#snippet tools()}
      <Button icon="back" aria-label={back.label} href={back.href} />
    {/snippet}
    {#snippet overlay(update)}
      {@render over?.(update)}
    {/snippet}
    {#snippet menu()}
      <Button icon="again" onclick={() => attempt++}>{t('review.restart_try')}</Button>
    {/snippet}
    {#snippet afterHand(update)}
      {@render remark?.(update)}
      <ButtonRow>
        <Button onclick={() => attempt++}>{t('review.once_more')}</Button>
        <Button kind="primary" href={back.href}>{back.label}</Button>
      </ButtonRow>
    {/snippet}
  </Table>
{/key}
