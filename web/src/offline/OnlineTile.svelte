<!-- A way in to something that needs the server. Without one, it says so. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Tile from '../ui/Tile.svelte';
  import { reach } from './reach.svelte';

  const { detail, ...tile }: ComponentProps<typeof Tile> = $props();
</script>

<Tile {...tile} detail={reach.server ? detail : 'Needs a connection'} disabled={!reach.server} />
