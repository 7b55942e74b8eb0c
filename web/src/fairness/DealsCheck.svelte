<!-- What this browser found when it checked the deals. Pressing it explains. For use on paper. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Hint from '../ui/Hint.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Finding } from './finding';

  const { finding }: { finding: Finding } = $props();

  const WORDS = {
    verified: [
      'Deals verified',
      'Your browser rebuilt every deck, and each card that you were shown was in its place. So no deck was chosen or changed, by anyone.',
    ],
    consistent: [
      'Deals match their proof',
      'Your browser rebuilt every deck from the proof, and the cards agree. It was not there when the match began, so it shows only that the match is self-consistent, unless you know the commitment below from then.',
    ],
    incomplete: [
      'Deals not verifiable',
      'The cards agree with the proof, but the match went ahead without one player’s random number. A dishonest server could use that to choose between two decks.',
    ],
    failed: ['Deals failed the check', 'Do not trust this match.'],
    unproven: [
      'No shuffle proof',
      'This match was not dealt by a server, or its record leaves the proof out. Every move is legal, but nothing shows how the cards were dealt.',
    ],
  };

  const { kind, cause, commitment } = $derived(finding);
  const [title, meaning] = $derived(WORDS[kind]);
  let open = $state(false);
</script>

<button type="button" class={kind} onclick={() => (open = true)}>
  <Icon name={kind === 'verified' || kind === 'consistent' ? 'shield' : 'warning'} />
  <b>{title}</b>
  <u>What this means</u>
</button>

{#if open}
  <Dialog {title} onclose={() => (open = false)}>
    <p><b>{cause}</b> {meaning}</p>
    {#if commitment}
      <p>
        <b>How it works.</b> Before the deal, the server seals a secret number. Each player’s
        browser then adds a random number of its own. Together these fix every deck of the match,
        and the secret is shown at the end.
      </p>
      <p>
        <b>What it cannot prove.</b> The server knows the decks, and no check can show that it kept
        them to itself. This page also comes from the server: for a second opinion, download the
        record and run <code>knockwood verify</code>.
      </p>
      <Hint>Commitment: {commitment}</Hint>
    {/if}
  </Dialog>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--target);
    padding: 0 10px;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font-size: 0.95em;
    line-height: 1.15;
    text-align: left;
  }

  .verified {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }

  u {
    margin-left: auto;
    text-align: right;
    color: var(--ink-soft);
    font-size: 0.86em;
  }

  code {
    white-space: nowrap;
  }
</style>
