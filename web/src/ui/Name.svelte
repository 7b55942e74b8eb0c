<!-- A name on one line, cut short if it must be. A bot's label is never what is cut. -->
<script lang="ts">
  import type { Owner } from '../api/types';
  import { t } from '../language/words';
  import BotTag from './BotTag.svelte';

  interface Props {
    name: string;
    bot?: string | null;
    /** A bot account's, whose label takes a second line if it must. */
    owner?: Owner | null;
  }

  const { name, bot, owner }: Props = $props();
</script>

<span class={{ owned: owner }}>
  <b><bdi>{name}</bdi></b>
  {#if owner}
    <span><BotTag /> <small>{t('bots.by', { owner: owner.name })}</small></span>
  {:else if bot}
    <BotTag />
  {/if}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 1px 6px;
    min-width: 0;
  }

  .owned {
    flex-wrap: wrap;
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
</style>
