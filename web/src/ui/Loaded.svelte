<!-- Something from the server. It loads again whenever state that `load` reads at once changes. -->
<script lang="ts" generics="T">
  import { type Snippet, untrack } from 'svelte';
  import { ApiError, messageOf } from '../api/client';
  import { reachable } from '../api/reachability.svelte';
  import { t } from '../language/words';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';

  const { load, children }: { load: () => Promise<T>; children: Snippet<[T]> } = $props();

  let outcome = $state.raw<{ value: T } | { error: unknown } | null>(null);
  let busy = $state(true);
  let latest = 0;

  // The last answer stays on show meanwhile, so that the page does not jump.
  async function refresh() {
    const attempt = ++latest;
    busy = true;
    const result = await load().then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (attempt !== latest) return;
    outcome = result;
    busy = false;
  }

  const code = (error: unknown) => (error instanceof ApiError ? error.code : '');

  function retryAfterOutage() {
    const error = outcome && 'error' in outcome && outcome.error;
    if (!busy && error instanceof ApiError && error.passing) void refresh();
  }

  $effect(() => void refresh());
  $effect(() => {
    if (reachable.server) untrack(retryAfterOutage);
  });
</script>

{#if !outcome}
  <div class="skeleton" role="status"><span class="spoken">{t('common.loading')}</span></div>
{:else if 'value' in outcome}
  {@render children(outcome.value)}
{:else if code(outcome.error).endsWith('.not_found')}
  <Empty face="thinking-face" title={t('common.nothing_here')} message={messageOf(outcome.error)} />
{:else}
  <div role="alert">
    <Empty
      face="grimacing-face"
      title={t('common.did_not_load')}
      message={messageOf(outcome.error)}
    >
      <Button disabled={busy} onclick={refresh}>{t('common.try_again')}</Button>
    </Empty>
  </div>
{/if}

<style>
  .skeleton {
    height: 140px;
    border-radius: var(--radius);
    background: currentColor;
    opacity: 0.06;
    animation: breathe 900ms infinite alternate;
  }

  @keyframes breathe {
    to {
      opacity: 0.14;
    }
  }
</style>
