<script lang="ts">
  import { t } from '../language/words';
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

<Panel title={t('block.list')}>
  <Loaded load={() => blocks.load()}>
    {#each blocks.players as { id, name, avatar, owner } (id)}
      <div>
        <Face name={avatar} framed />
        <Name {name} {owner} />
        <Button aria-label={t('block.unblock_named', { name })} onclick={() => unblock(id)}
          >{t('block.unblock')}</Button
        >
      </div>
    {:else}
      <Hint>{t('block.nobody')}</Hint>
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
