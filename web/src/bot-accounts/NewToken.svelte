<!-- Part of the page and not a dialog, so that no stray tap dismisses it. -->
<script lang="ts">
  import { SERVER } from '../api/client';
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import Panel from '../ui/Panel.svelte';

  const { bot, token, onsaved }: Schemas['BotToken'] & { onsaved: () => void } = $props();

  const commands = $derived(
    `export KNOCKWOOD_BOT_TOKEN=${token}\nknockwood bot club --server ${SERVER}`,
  );
</script>

<svelte:window onbeforeunload={(event) => event.preventDefault()} />

<Panel title={t('bots.token_title', { name: bot.name })}>
  <p tabindex="-1" {@attach (text) => text.focus()}>{t('bots.token_once')}</p>
  <code>{token}</code>
  <CopyButton text={token}>{t('bots.copy_token')}</CopyButton>
  <p>{t('bots.how_to_run')}</p>
  <code>{commands}</code>
  <CopyButton text={commands}>{t('bots.copy_commands')}</CopyButton>
  <Button kind="primary" onclick={onsaved}>{t('bots.token_saved')}</Button>
</Panel>

<style>
  code {
    padding: 12px;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font:
      0.9rem / 1.4 ui-monospace,
      monospace;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
