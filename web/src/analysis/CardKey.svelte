<script lang="ts">
  import CardName from '../ui/CardName.svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    card: string;
    pressed: boolean;
    /** Shown on a pressed key, in place of a tick. */
    number?: number;
    /** The name of another place where the card is. */
    elsewhere?: string;
    disabled?: boolean;
    onclick: () => void;
  }

  const { card, pressed, number, elsewhere, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class={{ elsewhere }}
  title={elsewhere}
  aria-pressed={pressed}
  {disabled}
  {onclick}
>
  <CardName {card} />
  {#if pressed}
    <span class="badge" aria-hidden="true">
      {#if number}
        {number}
      {:else}
        <Icon name="check" />
      {/if}
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    height: clamp(var(--target), 6.4vh, 54px);
    border-radius: 8px;
    background: var(--card-paper);
    box-shadow: inset 0 0 0 1px rgb(60 40 10 / 0.4);
    outline-offset: 0;
  }

  button:focus-visible {
    z-index: 1;
  }

  [aria-pressed="true"] {
    background: var(--brass-light);
    box-shadow: inset 0 0 0 2.5px #17603f;
  }

  .elsewhere {
    background: repeating-linear-gradient(135deg, #d5c8ac 0 3px, #ece3cf 3px 7px);
    box-shadow: none;
  }

  button:disabled {
    opacity: 0.25;
    cursor: default;
  }

  .badge {
    position: absolute;
    top: -3px;
    right: -2px;
    z-index: 1;
    display: grid;
    place-content: center;
    width: 17px;
    height: 17px;
    border-radius: 50%;
    background: #17603f;
    color: #fff;
    font: 700 11px / 1 var(--text);
  }
</style>
