<!-- A private room's conversation, and the line to add to it. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Face from '../../ui/Face.svelte';
  import { spokenFace } from '../../ui/FaceGrid.svelte';
  import type { Conversation } from './conversation.svelte';

  const { conversation }: { conversation: Conversation } = $props();

  const silence = $derived(
    conversation.seating?.spectators ? 'Those watching see what you write.' : 'Nothing said yet.',
  );

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    conversation.sendDraft();
  }

  // Safari lets a keyboard scroll only what can take focus.
  function reachable(log: HTMLElement) {
    log.tabIndex = 0;
  }
</script>

<div class="messages">
  <div role="log" aria-label="Messages" {@attach reachable}>
    <div class="lines">
      {#each conversation.lines as { id, seat, kind, content } (id)}
        <p class={[kind, { own: seat === conversation.seat }]}>
          <span class="spoken">{conversation.seating?.players[seat].name}:</span>
          {#if kind === 'sticker'}
            <Face name={content} label={spokenFace(content)} size="36px" />
          {:else}
            <bdi>{content}</bdi>
          {/if}
        </p>
      {:else}
        <small>{silence}</small>
      {/each}
    </div>
  </div>
  <form {onsubmit}>
    <input
      aria-label="Message"
      placeholder="Write a message"
      autocomplete="off"
      enterkeyhint="send"
      maxlength="200"
      bind:value={conversation.draft}
    >
    <Button
      kind="primary"
      icon="send"
      type="submit"
      aria-label="Send"
      disabled={!conversation.connected}
    />
  </form>
</div>

<style>
  .messages {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  /* Reversed, so that it rests at the newest line, even as a keyboard slides in. */
  [role="log"] {
    display: flex;
    flex-direction: column-reverse;
    height: clamp(132px, 100dvh - 510px, 260px);
    padding: 8px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }

  .lines {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: start;
    gap: 4px;
  }

  p {
    position: relative;
    max-width: 85%;
    overflow: hidden;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .text,
  .reaction {
    padding: 5px 11px;
    border-radius: 14px 14px 14px 4px;
    background: var(--paper-raised);
  }

  .own {
    align-self: end;
  }

  .own:not(.sticker) {
    border-radius: 14px 14px 4px;
    background: var(--accent);
    color: var(--on-accent);
  }

  small {
    margin: auto;
    color: var(--ink-soft);
  }

  form {
    display: flex;
    gap: 8px;
  }

  input {
    flex: 1;
    min-width: 0;
    padding: 0 16px;
    border: 1.5px solid var(--ink-soft);
    border-radius: 22px;
    background: var(--paper-raised);
  }

  input::placeholder {
    color: var(--ink-soft);
  }
</style>
