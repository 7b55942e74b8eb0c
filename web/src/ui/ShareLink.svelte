<!-- A link as a QR code, as text to copy, and for the device's share sheet. For use on paper. -->
<script lang="ts">
  import { phrase, t } from '../language/words';
  import Button from './Button.svelte';
  import ButtonRow from './ButtonRow.svelte';
  import CopyButton from './CopyButton.svelte';
  import Hint from './Hint.svelte';
  import QrCode from './QrCode.svelte';
  import Sentence from './Sentence.svelte';

  interface Props {
    link: string;
    /** What the share sheet calls it. */
    title: string;
    /** What a screen reader calls the field. */
    label?: string;
    /** The QR code needs the server. */
    withCode?: boolean;
  }

  const { link, title, label, withCode = true }: Props = $props();

  const onlyHere = $derived(/^(localhost|127\.|\[::1\])/.test(new URL(link).hostname));

  // It rejects when the player thinks better of it, which needs no answer.
  const share = () => navigator.share({ title, url: link }).catch(() => {});
</script>

{#snippet command(text: string)}
  <code>{text}</code>
{/snippet}

{#if withCode}
  <QrCode {link} />
{/if}
<input
  aria-label={label ?? t('link.field')}
  readonly
  value={link}
  onfocus={(event) => event.currentTarget.select()}
>
<ButtonRow>
  <CopyButton kind="primary" text={link}>{t('room.copy_link')}</CopyButton>
  {#if 'share' in navigator}
    <Button icon="share" onclick={share}>{t('room.share')}</Button>
  {/if}
</ButtonRow>
{#if onlyHere}
  <Hint>
    <Sentence phrase={phrase('room.only_here')} tags={{ command }} />
  </Hint>
{/if}

<style>
  input {
    width: 100%;
    min-height: 40px;
    padding: 0 10px;
    border: 0;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    color: var(--ink-soft);
    text-align: center;
    text-overflow: ellipsis;
  }

  code {
    white-space: nowrap;
  }
</style>
