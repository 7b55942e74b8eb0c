<!-- The score sheet and menu buttons, and the dialogs behind them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seated, Update } from '../api/types';
  import { summaryOf } from '../rules/summary';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ScoreSheet from './results/ScoreSheet.svelte';

  interface Props {
    update: Update;
    players: Seated[];
    /** The fee that resigning would lose. */
    stake?: number;
    items?: Snippet<[update: Update, close: () => void]>;
    resignable: boolean;
    onresign: () => void;
  }

  const { update, players, stake, items, resignable, onresign }: Props = $props();

  let open = $state<'menu' | 'sheet' | 'guide' | 'settings' | 'resign' | null>(null);
  const close = () => {
    open = null;
  };

  function resign() {
    close();
    onresign();
  }
</script>

<Button icon="sheet" aria-label="Score sheet" onclick={() => (open = 'sheet')} />
<Button icon="menu" aria-label="Menu" onclick={() => (open = 'menu')} />

{#if open === 'sheet'}
  <Dialog title="Score sheet" onclose={close}><ScoreSheet {update} {players} /></Dialog>
{:else if open === 'guide'}
  {#await import('../learn/HowToPlayDialog.svelte') then { default: HowToPlayDialog }}
    <HowToPlayDialog {update} onclose={close} />
  {:catch}
    <Dialog title="That did not load" onclose={close}><p>{summaryOf(update.rules)}</p></Dialog>
  {/await}
{:else if open === 'settings'}
  <SettingsDialog onclose={close} />
{:else if open === 'resign'}
  <Dialog title="Resign the match?" onclose={close}>
    <p>It counts as a loss, and the hand in play scores nothing.</p>
    {#if stake}
      <p><b>You lose your fee of {stake.toLocaleString('en-GB')} coins.</b></p>
    {/if}
    {#snippet actions()}
      <Button onclick={close}>Keep playing</Button>
      <Button kind="danger" onclick={resign}>Resign</Button>
    {/snippet}
  </Dialog>
{:else if open === 'menu'}
  <Dialog title="Menu" onclose={close}>
    <div class="items">
      {@render items?.(update, close)}
      <Button icon="book" onclick={() => (open = 'guide')}>How to play</Button>
      <Button icon="settings" onclick={() => (open = 'settings')}>Settings</Button>
      <Button icon="home" href="#/">Home</Button>
      {#if resignable && update.seat !== null && update.hand && !update.result}
        <Button icon="flag" onclick={() => (open = 'resign')}>Resign…</Button>
      {/if}
    </div>
    <p class="small"><b>Rules.</b> {summaryOf(update.rules)}</p>
    <p class="small keys">
      <b>Keys.</b> Tab moves about the table, and the arrows along your hand. Enter draws, picks a
      card, and then discards it. Shift with an arrow moves a card.
    </p>
  </Dialog>
{/if}

<style>
  .items {
    display: grid;
    gap: 10px;
  }

  .items > :global(.button) {
    justify-content: start;
    gap: 12px;
    min-height: 50px;
  }

  .small {
    color: var(--ink-soft);
    font-size: 0.9rem;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
