<!-- "Try it again": the same cards from some position on, against the strongest bot. -->
<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import Table from '../table/Table.svelte';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import { RetryConnection } from './retry-connection';
  import WithStudy from './WithStudy.svelte';

  const { source, id, ...place }: Record<string, string> = $props();

  const [hand, step] = $derived([Number(place.hand), Number(place.step)]);
  const strongest = loadCatalogue().then(({ bots }) => bots[bots.length - 1]);
  let attempt = $state(0);
</script>

<svelte:head><title>Try it again · Knockwood</title></svelte:head>

<WithStudy {source} {id}>
  {#snippet children(study)}
    {const replay = $derived(study.linkTo('replay', hand, step))}
    {#key attempt}
      <Table connection={new RetryConnection(study, hand, step, strongest)} resignable={false}>
        {#snippet tools()}
          <Button icon="back" aria-label="Back to the replay" href={replay} />
        {/snippet}
        {#snippet menu()}
          <Button icon="again" onclick={() => attempt++}>Start this try again</Button>
        {/snippet}
        {#snippet afterHand()}
          <ButtonRow>
            <Button onclick={() => attempt++}>Once more</Button>
            <Button kind="primary" href={replay}>Back to the replay</Button>
          </ButtonRow>
        {/snippet}
      </Table>
    {/key}
  {/snippet}
</WithStudy>
