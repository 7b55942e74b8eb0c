<!-- Whose page this is. It sits on the felt, above the panels. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../api/types';
  import Face from './Face.svelte';

  const { player, children }: { player: Player; children: Snippet } = $props();
</script>

<div class="heading">
  <Face name={player.avatar} size="clamp(76px, 14vw, 96px)" framed />
  <div class="lines">
    <h2><bdi>{player.name}</bdi></h2>
    {@render children()}
  </div>
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 0 8px;
  }

  .lines {
    display: grid;
    justify-items: start;
    gap: 6px;
  }

  h2 {
    font-size: clamp(1.4rem, 5vw, 2rem);
    overflow-wrap: anywhere;
  }
</style>
