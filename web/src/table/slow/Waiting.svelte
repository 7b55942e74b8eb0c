<!-- What a player may do while a match with no running clock waits for the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Update } from '../../api/types';
  import { t } from '../../language/words';
  import Button from '../../ui/Button.svelte';
  import type { Sitting } from '../sitting.svelte';
  import { timeLeftFor } from './deadline';

  interface Props {
    sitting: Sitting;
    update: Update;
    whileWaiting?: Snippet<[update: Update]>;
  }

  const { sitting, update, whileWaiting }: Props = $props();

  const seat = $derived(update.seat);
</script>

{#if update.deadline && seat !== null}
  <!-- A slow match is forfeited with no need to ask. -->
  {#if !sitting.slow && timeLeftFor(1 - seat, sitting.latest) === 0}
    <Button kind="primary" onclick={() => sitting.play('claim')}>{t('slow.claim')}</Button>
  {:else}
    {@render whileWaiting?.(update)}
  {/if}
{/if}
