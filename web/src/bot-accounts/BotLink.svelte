<!-- A bot's face, name and owner, which lead to its profile. Goes on paper. -->
<script lang="ts">
  import type { Player } from '../api/types';
  import FaceLink from '../ui/FaceLink.svelte';
  import Name from '../ui/Name.svelte';

  const { player, detail }: { player: Player; detail: string } = $props();
</script>

<FaceLink face={player.avatar} href="#/player/{player.id}" least="11rem">
  <Name name={player.name} owner={player.owner} />
  <small>{detail}</small>
</FaceLink>

<style>
  small {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
</style>
