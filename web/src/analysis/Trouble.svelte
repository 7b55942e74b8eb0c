<!-- Why there is no analysis yet, and the way to put that right. -->
<script lang="ts">
  import { ApiError, messageOf } from '../api/client';
  import { t } from '../language/words';
  import EngineProgress from '../offline/EngineProgress.svelte';
  import { engine } from '../offline/engine/engine.svelte';
  import Button from '../ui/Button.svelte';
  import type { Editor } from './Editors.svelte';
  import type { Inquiry } from './inquiry.svelte';

  let { inquiry, editor = $bindable() }: { inquiry: Inquiry; editor: Editor | null } = $props();

  const MENDED_IN: Record<string, Editor> = {
    'position.card_twice': 'hand',
    'position.hand_size': 'hand',
    'position.no_top_discard': 'discards',
    'position.too_many_discards': 'discards',
    'position.too_many_picked': 'picked',
    'position.no_order': 'picked',
    'position.taken_not_held': 'taken',
    'move.cannot_knock': 'taken',
    'position.no_upcard': 'upcard',
    'position.upcard_nowhere': 'upcard',
    'position.stock_too_big': 'terms',
    'position.stock_too_small': 'terms',
    'position.game_over': 'terms',
  };

  const { error, busy } = $derived(inquiry);
  const mendedIn = $derived(error instanceof ApiError && MENDED_IN[error.refusal.key ?? '']);
</script>

{#if error}
  <p role="alert">{messageOf(error)}</p>
  {#if mendedIn}
    <Button kind="primary" icon="pencil" onclick={() => (editor = mendedIn)}>
      {t(`board.part.${mendedIn}`)}
    </Button>
  {:else}
    <Button disabled={busy} onclick={() => inquiry.askAgain()}>{t('common.try_again')}</Button>
  {/if}
{:else if engine.stage === 'starting'}
  <EngineProgress />
{:else}
  <p role="status">{t('common.one_moment')}</p>
{/if}

<style>
  [role="alert"] {
    font-size: 1.05rem;
    font-weight: 700;
  }
</style>
