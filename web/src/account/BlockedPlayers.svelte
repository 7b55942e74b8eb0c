<script lang="ts">
  import { blocks } from '../social/blocks.svelte';
  import Button from '../ui/Button.svelte';
  import Face from '../ui/Face.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Name from '../ui/Name.svelte';
  import Panel from '../ui/Panel.svelte';
  import { orToast } from '../ui/toast.svelte';

  const unblock = orToast((id: string) => blocks.remove(id));
</script>

<Panel title="Blocked players">
  <Loaded load={() => blocks.load()}>
    {#each blocks.players as { id, name, avatar } (id)}
      <div>
        <Face name={avatar} framed />
        <Name {name} />
        <Button aria-label="Unblock {name}" onclick={() => unblock(id)}>Unblock</Button>
      </div>
    {:else}
      <Hint>Nobody. You can block a player from the chat at the table, or from their profile.</Hint>
    {/each}
  </Loaded>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 10px;
  }
</style>
