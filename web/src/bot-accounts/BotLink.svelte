<!-- A bot's face, name and owner, which lead to its profile. Goes on paper. -->
<script lang="ts">
  import type { Player } from '../api/types';
  import Face from '../ui/Face.svelte';
  import Name from '../ui/Name.svelte';

  const { player, detail }: { player: Player; detail: string } = $props();
</script>

<a href="#/player/{player.id}">
  <Face name={player.avatar} framed />
  <div>
    <Name name={player.name} owner={player.owner} />
    <small>{detail}</small>
  </div>
</a>

<style>
  a {
    display: grid;
    flex: 1 1 11rem;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    min-width: 0;
    min-height: var(--target);
    line-height: 1.25;
    text-decoration: none;
  }

  a:hover :global(b) {
    text-decoration: underline;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
</style>
