<!-- A ranked or stake match in play keeps its players out of every queue, so a lobby leads to it. -->
<script lang="ts" module>
  import { answer, api } from '../api/client';

  export async function loadClockedMatch() {
    const matches = await answer(api.GET('/api/v1/me/matches/live'));
    return matches.find(({ capabilities }) => capabilities.exclusive);
  }
</script>

<script lang="ts">
  import type { UnfinishedMatch } from '../api/types';
  import Tile from '../ui/Tile.svelte';

  const { match }: { match: Pick<UnfinishedMatch, 'id' | 'opponent'> } = $props();

  const { name, avatar, bot } = $derived(match.opponent);
</script>

<Tile
  primary
  face={avatar}
  title="Resume match"
  detail="With {name}{bot ? ' (bot)' : ''}. The clock is running."
  href="#/match/{match.id}"
/>
