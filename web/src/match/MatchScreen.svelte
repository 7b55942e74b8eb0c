<!-- A match that the server holds. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { SocketConnection } from '../connection/socket';
  import Rematch from '../practice/Rematch.svelte';
  import Table from '../table/Table.svelte';

  const { id }: { id: string } = $props();

  const connection = new SocketConnection(untrack(() => id));
  onDestroy(() => connection.close());
</script>

<Table {connection}>
  {#snippet finalActions(update, seating)}
    {#if seating.kind === 'practice'}
      <Rematch {update} {seating} />
    {/if}
  {/snippet}
</Table>
