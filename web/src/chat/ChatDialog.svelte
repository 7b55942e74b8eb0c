<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import { belongings } from '../coins/belongings.svelte';
  import { t } from '../language/words';
  import BlockOrReport from '../social/BlockOrReport.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FaceGrid from '../ui/FaceGrid.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Switch from '../ui/Switch.svelte';
  import { toast } from '../ui/toast.svelte';
  import type { Conversation, Line } from './conversation.svelte';
  import Messages from './Messages.svelte';
  import { reactionText } from './words';

  interface Props {
    conversation: Conversation;
    /** The dialog hides the table, and a clock may be running behind it. */
    onTurn: boolean;
    onclose: () => void;
  }

  const { conversation, onTurn, onclose }: Props = $props();

  const { opponent, match } = $derived(conversation);

  // The dialog makes way, so that the sender sees it arrive at their seat.
  function say(kind: Line['kind'], content: string) {
    if (!conversation.connected) return toast(t('chat.disconnected'));
    conversation.say(kind, content);
    onclose();
  }
</script>

<Dialog title={t(onTurn ? 'chat.title_on_turn' : 'chat.title')} {onclose}>
  <div class="chat">
    {#if conversation.seating?.capabilities.chat === 'text'}
      <Messages {conversation} />
    {/if}
    {#if conversation.seat !== null}
      <Loaded load={loadCatalogue}>
        {#snippet children({ stickers, reactions })}
          <FaceGrid
            label={t('chat.stickers')}
            names={belongings()?.stickers ?? stickers}
            onpick={(name) => say('sticker', name)}
          />
          <fieldset aria-label={t('chat.reactions')}>
            {#each reactions as reaction (reaction)}
              <button type="button" onclick={() => say('reaction', reaction)}>
                {reactionText(reaction)}
              </button>
            {/each}
          </fieldset>
        {/snippet}
      </Loaded>
    {/if}
    {#if opponent?.player_id}
      <div class="conduct">
        <Switch label={t('chat.mute', { name: opponent.name })} bind:checked={conversation.muted} />
        <BlockOrReport id={opponent.player_id} name={opponent.name} {match} />
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .chat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px 20px;
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3.8rem, 22%), 1fr));
    gap: 5px;
  }

  button {
    min-height: var(--target);
    padding: 0 3px;
    border-radius: var(--radius);
    background: var(--paper-raised);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: 0.88rem;
    font-weight: 700;
    line-height: 1.1;
  }

  button:hover {
    background: var(--paper-sunk);
  }

  .conduct {
    display: grid;
    gap: 4px;
    padding-top: 4px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  /* On its side, a phone has room for the messages and the stickers abreast. */
  @media (max-height: 480px) {
    .chat {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }

    .chat > :global(.messages) {
      grid-row: span 2;
    }

    .chat > :global(.messages:only-child) {
      grid-column: 1 / -1;
    }

    .conduct {
      grid-column: 1 / -1;
      grid-template-columns: subgrid;
      gap: inherit;
      padding-top: 8px;
    }
  }
</style>
