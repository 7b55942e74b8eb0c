<!-- Part of the page and not a dialog, so that no stray tap dismisses it. -->
<script lang="ts">
  import { SERVER } from '../api/client';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import { download } from '../ui/download';
  import Panel from '../ui/Panel.svelte';

  const { name, code, onsaved }: { name: string; code: string; onsaved: () => void } = $props();

  function save() {
    const lines = [`Knockwood: ${SERVER}`, `Name: ${name}`, `Recovery code: ${code}`];
    download('knockwood-recovery-code.txt', `${lines.join('\n')}\n`);
  }
</script>

<svelte:window onbeforeunload={(event) => event.preventDefault()} />

<Panel title="Save your recovery code">
  <p tabindex="-1" {@attach (text) => text.focus()}>
    It is the only way back in if you forget your password, and <b>it is shown just this once.</b>
  </p>
  <code>{code}</code>
  <ButtonRow>
    <CopyButton text={code}>Copy</CopyButton>
    <Button icon="download" onclick={save}>Download</Button>
  </ButtonRow>
  <Button kind="primary" onclick={onsaved}>I have saved it</Button>
</Panel>

<style>
  code {
    padding: 16px 4px;
    border: 2px dashed var(--ink-soft);
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font:
      700 clamp(1rem, 5vw, 1.5rem) ui-monospace,
      monospace;
    text-align: center;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
