<!-- The score pad, for one pairing. Once the sheet exists, only sending needs the server. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goFromHere, route } from '../../browser/router.svelte';
  import { t } from '../../language/words';
  import SheetScreen from '../../pad/sheet/SheetScreen.svelte';
  import type { Sheet } from '../../pad/sheets';
  import { startSheet } from '../../pad/start';
  import { readSheet } from '../../pad/store';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/Form.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Clock from '../Clock.svelte';
  import { playersOf } from '../facts';
  import { sendResult } from '../requests';
  import type { Pairing, Tournament } from '../types';
  import WithEvent from '../WithEvent.svelte';
  import { WatchedEvent } from '../watched-event.svelte';
  import { nameOf, outcomeText } from '../words';
  import { outcomeOf } from './pad-result';
  import ResultDialog from './ResultDialog.svelte';

  const { id, round, pairingId }: { id: string; round: string; pairingId: string } = $props();
  const goOn = goFromHere();

  const watched = untrack(() => new WatchedEvent(id, { round: Number(round), whole: true }));
  const { event } = $derived(watched);
  const pairing = $derived(event?.pairings.find((each) => each.id === pairingId));
  const back = $derived(`#/event/${id}`);

  let started = $state<boolean>();
  let typing = $state(false);

  $effect(() => {
    void readSheet(pairingId).then((sheet) => {
      started = Boolean(sheet);
      if (started) watched.read().catch(() => {});
    });
  });

  async function start({ plan }: Tournament, pairing: Pairing, firstDealer: number) {
    const [first, second] = playersOf(pairing).map(nameOf);
    const setup = { names: [first, second] as Sheet['names'], rules: plan.rules, firstDealer };
    await startSheet(pairingId, setup, route.path);
    started = true;
  }

  const leave = () => goOn(`/event/${id}`, { replace: true });

  async function send(sheet: Sheet) {
    await watched.read();
    if (event && pairing && !pairing.result) {
      const { winner, points } = outcomeOf(sheet, pairing);
      if (winner !== undefined) await sendResult(event, pairing, { winner, points });
    }
    leave();
  }
</script>

{#if started}
  <SheetScreen id={pairingId} {back}>
    {#snippet above()}
      {#if event?.round_ends_at && pairing && !pairing.result}
        <div class="unprinted">
          {#if event.round_ends_at <= watched.now}
            <Button onclick={() => (typing = true)}>{t('event.send_result')}</Button>
          {/if}
          <Clock {event} now={watched.now} />
        </div>
      {/if}
    {/snippet}
    {#snippet whenWon(sheet)}
      {#if pairing?.result}
        <p>{t('event.pad.stands', { result: outcomeText(pairing.entrants, pairing.result) })}</p>
        <Button kind="primary" large href={back}>{t('event.standings')}</Button>
      {:else}
        <Form label={t('event.send_result')} submit={() => send(sheet)} />
      {/if}
    {/snippet}
  </SheetScreen>
  {#if typing && event && pairing}
    <ResultDialog {event} {pairing} onclose={() => (typing = false)} onsent={leave} />
  {/if}
{:else if started === false}
  <Page title={t('tabs.pad')} {back} narrow>
    <WithEvent {watched}>
      {#snippet children(event)}
        {#if pairing?.real_cards}
          <Panel title={t('pad.first_dealer')}>
            {#each playersOf(pairing) as entrant, seat}
              <Form label={nameOf(entrant)} submit={() => start(event, pairing, seat)} />
            {/each}
          </Panel>
        {:else}
          <Panel><p>{t('event.pad.not_cards')}</p></Panel>
        {/if}
      {/snippet}
    </WithEvent>
  </Page>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 4px 16px;
    padding-inline: 8px;
  }
</style>
