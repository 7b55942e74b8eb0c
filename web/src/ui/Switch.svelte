<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
  }

  let { label, hint, checked = $bindable() }: Props = $props();
</script>

<label>
  <span>
    {label}
    {#if hint}
      <small>{hint}</small>
    {/if}
  </span>
  <input type="checkbox" role="switch" aria-checked={checked} bind:checked>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 14px;
    min-height: var(--target);
    font-weight: 700;
    line-height: 1.25;
    cursor: pointer;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 500;
  }

  input {
    flex: none;
    width: 52px;
    height: 30px;
    margin: 0;
    border-radius: 15px;
    background: radial-gradient(circle, var(--knob) 10px, transparent 11px) 0 / 30px no-repeat;
    background-color: var(--paper-sunk);
    box-shadow: inset 0 0 0 1.5px var(--ink-soft);
    appearance: none;
    cursor: inherit;
    transition: background 160ms;
    --knob: var(--ink-soft);
  }

  input:checked {
    background-color: var(--accent);
    background-position: 22px;
    box-shadow: none;
    --knob: var(--on-accent);
  }
</style>
