<!-- A face and a name, which lead to what an admin can do about the player. -->
<script lang="ts">
  import type { Player } from '../api/types';
  import Face from '../ui/Face.svelte';
  import { labelledName } from '../ui/labelled-name';
  import Standing from './Standing.svelte';

  const { player, ...standing }: { player: Player; admin?: boolean; banned?: boolean } = $props();
</script>

<a href="#/admin/player/{player.id}">
  <Face name={player.avatar} framed />
  <span>
    <b><bdi>{labelledName(player)}</bdi></b>
    {#if standing.banned !== undefined}
      <Standing guest={player.guest && !player.owner} {...standing} />
    {/if}
  </span>
</a>

<style>
  a {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    min-height: var(--target);
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  b {
    display: block;
    text-decoration: underline;
  }
</style>
