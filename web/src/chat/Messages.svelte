<!-- A private room's conversation, and the line to add to it. -->
<script lang="ts">
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Face from '../ui/Face.svelte';
  import { faceName } from '../ui/face-names';
  import type { Conversation } from './conversation.svelte';
  import type { Unsent } from './outbox.svelte';
  import { textOf } from './words';

  const { conversation }: { conversation: Conversation } = $props();

  const watching = $derived(conversation.seat === null);
  const readers = $derived(conversation.seating?.room ? 'chat.who_can_read' : 'chat.just_you_two');

  let input = $state<HTMLInputElement>();

  function takeBack(message: Unsent) {
    conversation.takeBack(message);
    input?.focus();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    conversation.sendDraft();
  }

  // Safari lets a keyboard scroll only what can take focus.
  function reachable(log: HTMLElement) {
    log.tabIndex = 0;
  }
</script>

<div class={['messages', { watching }]}>
  <div role="log" aria-label={t('chat.messages')} {@attach reachable}>
    <div class="lines">
      {#each conversation.lines as { id, seat, kind, content } (id)}
        <p class={[kind, { own: seat === (conversation.seat ?? 0) }]}>
          <span class={watching ? 'name' : 'spoken'}
            >{t('chat.speaker', { name: conversation.nameAt(seat) })}</span
          >
          {#if kind === 'sticker'}
            <Face name={content} label={faceName(content)} size="36px" />
          {:else}
            <bdi>{textOf({ kind, content })}</bdi>
          {/if}
        </p>
      {/each}
      {#each conversation.unsent as message (message.id)}
        <p class="text own"><bdi>{message.content}</bdi></p>
        {#if message.refused}
          <button type="button" class="state" onclick={() => takeBack(message)}>
            {t('chat.not_sent')}
          </button>
        {:else}
          <small class="state">{t('chat.sending')}</small>
        {/if}
      {/each}
      {#if !conversation.lines.length && !conversation.unsent.length}
        <small class="silence">
          {t(watching ? 'chat.silence' : readers)}
        </small>
      {/if}
    </div>
  </div>
  {#if watching}
    <small>{t('chat.players_only')}</small>
  {:else}
    <form {onsubmit}>
      <input
        aria-label={t('chat.message')}
        placeholder={t('chat.write')}
        autocomplete="off"
        enterkeyhint="send"
        maxlength="200"
        bind:this={input}
        bind:value={conversation.draft}
      >
      <Button kind="primary" icon="send" type="submit" aria-label={t('chat.send')} />
    </form>
  {/if}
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

  .watching [role="log"] {
    height: clamp(132px, 100dvh - 170px, 380px);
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

  .name {
    display: block;
    font-size: 0.8em;
    font-weight: 700;
  }

  small {
    color: var(--ink-soft);
  }

  .silence {
    margin: auto;
    text-align: center;
  }

  .state {
    align-self: end;
  }

  button.state {
    min-height: var(--target);
    color: var(--bad);
    font-weight: 700;
    text-decoration: underline;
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
