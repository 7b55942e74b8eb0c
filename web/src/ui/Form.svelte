<!-- Fields and a button, on paper. A refusal appears beside the field that it is about. -->
<script lang="ts" generics="Field extends string">
  import { type Snippet, tick } from 'svelte';
  import { ApiError, messageOf } from '../api/client';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    kind?: 'primary' | 'plain' | 'danger';
    submit: () => Promise<unknown>;
    /** For fields that can be left as they are: the button stays in view, however far they run. */
    pinned?: boolean;
    /** The refusal codes that belong to each field. Any other appears above the button. */
    fields?: Record<Field, RegExp>;
    children?: Snippet<[errors: Partial<Record<Field, string>>]>;
  }

  const { label, kind = 'primary', submit, pinned = false, fields, children }: Props = $props();

  let busy = $state(false);
  let errors = $state.raw<Partial<Record<Field | 'form', string>>>({});

  function fieldAtFault(error: unknown) {
    const code = error instanceof ApiError ? error.code : '';
    return Object.entries<RegExp>(fields ?? {}).find(([, codes]) => codes.test(code))?.[0];
  }

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    busy = true;
    errors = {};
    try {
      await submit();
    } catch (error) {
      errors = { ...errors, [fieldAtFault(error) ?? 'form']: messageOf(error) };
      await tick();
      form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    } finally {
      busy = false;
    }
  }
</script>

<form class={{ pinned }} {onsubmit} oninput={() => (errors = {})} aria-busy={busy}>
  {@render children?.(errors)}
  <div class="end">
    {#if errors.form}
      <p role="alert">{errors.form}</p>
    {/if}
    <Button {kind} large={pinned} type="submit">{label}</Button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    overflow-wrap: anywhere;
  }

  .end {
    display: contents;
  }

  .pinned {
    display: flex;
    flex-direction: column;
    gap: 14px;
    overflow-wrap: break-word;
  }

  .pinned > .end {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: grid;
    gap: 8px;
    margin: 0 -8px -12px;
    padding: 8px 8px 12px;
    background: var(--paper);
  }

  /* A dialog's own padding would otherwise show the fields under the button. */
  :global(dialog) .pinned > .end {
    bottom: -20px;
  }

  :global(:root:has(form.pinned), dialog :has(> form.pinned)) {
    scroll-padding-bottom: 90px;
  }

  /* Dimmed and not disabled, which would throw the keyboard's focus away. */
  [aria-busy="true"] > .end > :global([type="submit"]) {
    opacity: 0.6;
    cursor: progress;
  }

  p {
    color: var(--bad);
    font-weight: 700;
  }
</style>
