<script lang="ts">
  import Tile from '../ui/Tile.svelte';

  const { primary = false }: { primary?: boolean } = $props();
</script>

<Tile
  {primary}
  face="graduation-cap"
  title="Learn to play"
  detail="New to gin? Five minutes"
  href="#/learn/lesson"
/>
