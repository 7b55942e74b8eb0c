<!-- Something from the server. It loads again whenever state that `load` reads at once changes. -->
<script lang="ts" generics="T">
  import { type Snippet, untrack } from 'svelte';
  import { ApiError, messageOf } from '../api/client';
  import { reachable } from '../api/reachability.svelte';
  import { t } from '../language/words';
  import Behind from './Behind.svelte';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';

  const { load, children }: { load: () => Promise<T>; children: Snippet<[T]> } = $props();

  type Outcome = { value: T } | { error: unknown } | null;

  let outcome = $state.raw<Outcome>(null);
  let busy = $state(true);
  let behind = $state(false);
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
    // What is on show may hold a form, with words typed into it.
    behind = isOutage(result) && outcome !== null && 'value' in outcome;
    if (!behind) outcome = result;
    busy = false;
  }

  const code = (error: unknown) => (error instanceof ApiError ? error.code : '');

  const isOutage = (result: Outcome) =>
    result !== null &&
    'error' in result &&
    result.error instanceof ApiError &&
    result.error.passing;

  function retryAfterOutage() {
    if (!busy && (behind || isOutage(outcome))) void refresh();
  }

  $effect(() => void refresh());
  $effect(() => {
    if (reachable.server) untrack(retryAfterOutage);
  });
</script>

{#if !outcome}
  <div class="skeleton" role="status"><span class="spoken">{t('common.loading')}</span></div>
{:else if 'value' in outcome}
  {#if behind}
    <Behind />
    <Button disabled={busy} onclick={refresh}>{t('common.try_again')}</Button>
  {/if}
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
