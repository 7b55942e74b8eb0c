<!-- A face and a name, which lead to the profile unless the player is only on paper. -->
<script lang="ts">
  import type { Player } from '../api/types';
  import { t } from '../language/words';
  import Presence from '../social/Presence.svelte';
  import FaceLink from '../ui/FaceLink.svelte';
  import type { Member } from './clubs';

  const { player, role, on_paper, online }: Partial<Member> & { player: Player } = $props();
</script>

<FaceLink face={player.avatar} href={on_paper ? undefined : `#/player/${player.id}`}>
  <b><bdi>{player.name}</bdi></b>
  <div class="facts">
    {#if on_paper || role === 'organiser'}
      <small>{t(on_paper ? 'club.on_paper' : 'club.organiser')}</small>
    {/if}
    <Presence status={online ? 'online' : null} />
  </div>
</FaceLink>

<style>
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
