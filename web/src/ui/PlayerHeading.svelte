<!-- Whose page this is. It sits on the felt, above the panels. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../api/types';
  import { t } from '../language/words';
  import BotTag from './BotTag.svelte';
  import Face from './Face.svelte';

  const { player, children }: { player: Player; children: Snippet } = $props();
</script>

<div class="heading">
  <Face name={player.avatar} size="clamp(76px, 14vw, 96px)" framed />
  <div class="lines">
    <h2><bdi>{player.name}</bdi></h2>
    {#if player.owner}
      <p class="owner">
        <BotTag />
        <a href="#/player/{player.owner.id}">{t('bots.by', { owner: player.owner.name })}</a>
      </p>
    {/if}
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

  .owner {
    --tag-size: 0.85rem;
    display: flex;
    align-items: center;
    gap: 8px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: clamp(1.4rem, 5vw, 2rem);
    overflow-wrap: anywhere;
  }
</style>
