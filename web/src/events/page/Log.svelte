<!-- What was changed, and by whom. Everyone can read it. -->
<script lang="ts">
  import { answer, api } from '../../api/client';
  import type { Schemas } from '../../api/types';
  import { t } from '../../language/words';
  import Hint from '../../ui/Hint.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import type { Tournament } from '../types';
  import { namesOf, outcomeText, whenOf } from '../words';

  const { event }: { event: Tournament } = $props();

  // Entries are numbered from 1, and come a page at a time.
  async function load(before?: number): Promise<Schemas['LogEntry'][]> {
    const params = { path: { event_id: event.id }, query: { before } };
    const request = api.GET('/api/v1/events/{event_id}/log', { params });
    const page = (await answer(request)) as Schemas['LogEntry'][];
    const oldest = page.at(-1)?.id ?? 1;
    return oldest > 1 ? [...page, ...(await load(oldest))] : page;
  }
</script>

<Loaded {load}>
  {#snippet children(entries)}
    {#if entries.length}
      <ol aria-label={t('event.log.title')}>
        {#each entries as { id, at, by, action, round, entrants, before, after } (id)}
          <li>
            <b>{t(`event.log.did.${action}`, { round: round ?? 0, names: namesOf(entrants) })}</b>
            {#if before}
              <span>{t('event.log.before', { result: outcomeText(entrants, before) })}</span>
            {/if}
            {#if after}
              <span>{t('event.log.after', { result: outcomeText(entrants, after) })}</span>
            {/if}
            <small
              >{by ? t('event.log.by', { name: by.name, when: whenOf(at) }) : whenOf(at)}</small
            >
          </li>
        {/each}
      </ol>
    {:else}
      <Hint>{t('event.log.empty')}</Hint>
    {/if}
  {/snippet}
</Loaded>

<style>
  li {
    display: grid;
    padding: 8px 0;
    border-top: 1px solid var(--line);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }
</style>
