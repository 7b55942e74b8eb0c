<!-- The pairings, the standings or the log. Until one is chosen, whichever matters most now. -->
<script lang="ts">
  import { t } from '../../language/words';
  import Choice from '../../ui/Choice.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Filters from '../../ui/Filters.svelte';
  import Form from '../../ui/Form.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { hasBegun, isOver } from '../facts';
  import Standings from '../lists/Standings.svelte';
  import type { Entrant, Tournament } from '../types';
  import type { WatchedEvent } from '../watched-event.svelte';
  import type { Open } from './dialogs';
  import Log from './Log.svelte';
  import Rounds from './Rounds.svelte';

  type Part = 'standings' | 'pairings' | 'log';

  const { watched, event, open }: { watched: WatchedEvent; event: Tournament; open: Open } =
    $props();

  const { stage, round, you } = $derived(event);
  const options = $derived<{ value: Part; label: string }[]>([
    { value: 'standings', label: t(hasBegun(event) ? 'event.standings' : 'event.entered') },
    ...(round ? [{ value: 'pairings' as const, label: t('event.pairings') }] : []),
    { value: 'log', label: t('event.log.title') },
  ]);
  const drawn = $derived(event.pairing_count > 0 && !isOver(event));
  const usual = $derived<Part>(
    drawn && (you.organiser || (stage === 'draft' && round === 1)) ? 'pairings' : 'standings',
  );

  let chosen = $state<Part>();
  let top = $state<HTMLElement>();
  const part = $derived(chosen ?? usual);

  export function showPairings() {
    chosen = 'pairings';
    top?.scrollIntoView();
  }

  const editEntry = (entrant: Entrant) => open({ dialog: 'entry', entrant });
</script>

<div bind:this={top}>
  <Panel>
    <Filters>
      <Choice label={t('event.show')} {options} bind:value={() => part, (to) => (chosen = to)} />
    </Filters>
    {#if part === 'log'}
      <Log {event} />
    {:else if part === 'pairings'}
      {#key round}
        <Rounds {event} limit={watched.limit} {open} />
      {/key}
    {:else if event.standings.length}
      <Standings {event} onpick={you.organiser && !isOver(event) ? editEntry : undefined} />
    {:else}
      <Empty face="hot-beverage" title={t('event.nobody')} message={t('event.nobody_text')} />
    {/if}
    {#if part !== 'log' && watched.partial}
      <Form kind="plain" label={t('event.show_everyone')} submit={watched.showEveryone} />
    {/if}
  </Panel>
</div>
