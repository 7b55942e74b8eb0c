<script lang="ts">
  import { ticking } from '../browser/ticking';
  import { fromNow } from '../language/formats';
  import { t } from '../language/words';
  import ResumeLink from '../ui/ResumeLink.svelte';
  import { ownEvents } from './own-events.svelte';
  import type { OwnEvent } from './types';
  import { placeOf, stageOf } from './words';

  const MOST = 2;
  const SOON_MS = 24 * 3_600_000;

  const now = ticking(30_000);

  const awaited = ({ pairing }: OwnEvent) => Boolean(pairing && !pairing.result);
  const urgency = (own: OwnEvent) => Number(awaited(own)) + Number(Boolean(own.entrant));
  const shown = $derived(
    ownEvents.all
      .filter(({ event }) => event.stage !== 'scheduled' || event.starts_at - now() < SOON_MS)
      .filter(({ entrant }) => entrant?.status !== 'withdrawn')
      .sort((a, b) => urgency(b) - urgency(a) || a.event.starts_at - b.event.starts_at)
      .slice(0, MOST),
  );

  function callOf({ event, entrant, pairing }: OwnEvent) {
    if (pairing?.real_cards && !pairing.result) return placeOf(pairing);
    if (event.stage !== 'scheduled') return t('event.on_now');
    return !entrant && t('event.open_to_join');
  }
</script>

{#if shown.length}
  <section aria-label={t('event.title')}>
    {#each shown as own (own.event.id)}
      {const { event } = $derived(own)}
      <ResumeLink href="#/event/{event.id}" face="crown" title={event.plan.name} call={callOf(own)}>
        {event.stage === 'scheduled'
          ? t('event.starts', { when: fromNow(Math.max(60, (event.starts_at - now()) / 1000)) })
          : stageOf(event)}
      </ResumeLink>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
</style>
