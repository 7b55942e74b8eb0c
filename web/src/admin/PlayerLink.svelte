<!-- A face and a name, which lead to what an admin can do about the player. -->
<script lang="ts">
  import type { Player } from '../api/types';
  import FaceLink from '../ui/FaceLink.svelte';
  import { labelledName } from '../ui/labelled-name';
  import Standing from './Standing.svelte';

  const { player, ...standing }: { player: Player; admin?: boolean; banned?: boolean } = $props();
</script>

<FaceLink face={player.avatar} href="#/admin/player/{player.id}">
  <b><bdi>{labelledName(player)}</bdi></b>
  {#if standing.banned !== undefined}
    <Standing guest={player.guest && !player.owner} {...standing} />
  {/if}
</FaceLink>

<style>
  b {
    display: block;
    text-decoration: underline;
  }
</style>
