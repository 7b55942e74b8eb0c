<!-- A name on one line, cut short if it must be. A bot's label is never what is cut. -->
<script lang="ts">
  import BotTag from './BotTag.svelte';

  const { name, bot }: { name: string; bot?: string | null } = $props();
</script>

<span>
  <b><bdi>{name}</bdi></b>
  {#if bot}
    <BotTag />
  {/if}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
