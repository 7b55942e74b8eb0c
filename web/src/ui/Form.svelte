<!-- Fields and a button, on paper. A refusal appears beside the field that it is about. -->
<script lang="ts" generics="Field extends string">
  import { type Snippet, tick } from 'svelte';
  import { ApiError, messageOf } from '../api/client';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    kind?: 'primary' | 'plain' | 'danger';
    submit: () => Promise<unknown>;
    /** The refusal codes that belong to each field. Any other appears above the button. */
    fields?: Record<Field, RegExp>;
    children?: Snippet<[errors: Partial<Record<Field, string>>]>;
  }

  const { label, kind = 'primary', submit, fields, children }: Props = $props();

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

<form {onsubmit} oninput={() => (errors = {})} aria-busy={busy}>
  {@render children?.(errors)}
  {#if errors.form}
    <p role="alert">{errors.form}</p>
  {/if}
  <Button {kind} type="submit">{label}</Button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    overflow-wrap: anywhere;
  }

  /* Dimmed and not disabled, which would throw the keyboard's focus away. */
  [aria-busy="true"] > :global([type="submit"]) {
    opacity: 0.6;
    cursor: progress;
  }

  p {
    color: var(--bad);
    font-weight: 700;
  }
</style>
