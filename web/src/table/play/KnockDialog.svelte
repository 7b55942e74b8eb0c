<!-- Confirms a knock, and offers the other ways of laying the hand down. -->
<script lang="ts">
  import type { Knock } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import CardName from '../../ui/CardName.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Melds from '../../ui/Melds.svelte';

  interface Props {
    /** Null for big gin, which has no discard. */
    discard: string | null;
    knocks: Knock[];
    onplay: (command: string) => void;
    onclose: () => void;
  }

  const { discard, knocks, onplay, onclose }: Props = $props();

  let chosen = $state(0);
  let choosing = $state(false);
  const knock = $derived(knocks[chosen]);
  const deadwood = $derived(knock.layout.deadwood);
  const words = $derived.by(() => {
    if (deadwood) return { title: `Knock with ${deadwood}?`, call: 'Knock' };
    return discard ? { title: 'Go gin?', call: 'Gin' } : { title: 'Go big gin?', call: 'Big gin' };
  });
</script>

<Dialog title={words.title} {onclose}>
  {#if discard}
    <p>You discard <CardName card={discard} /> face down, and show your hand.</p>
  {:else}
    <p>All eleven cards are melded, so there is no discard.</p>
  {/if}
  {#if choosing}
    <!-- The button that had the focus has gone. -->
    <fieldset {@attach (layouts) => layouts.querySelector('input')?.focus()}>
      <legend>More deadwood can be worth it, if it leaves less to lay off on.</legend>
      {#each knocks as { layout, command }, index (command)}
        <label class="layout felt">
          <span
            ><input type="radio" value={index} bind:group={chosen}> Deadwood {layout.deadwood}</span
          >
          <Melds {layout} />
        </label>
      {/each}
    </fieldset>
  {:else}
    <div class="layout felt"><Melds layout={knock.layout} /></div>
    {#if knocks.length > 1}
      <Button onclick={() => (choosing = true)}>Choose another layout</Button>
    {/if}
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Not yet</Button>
    <Button kind="primary" onclick={() => onplay(knock.command)}>
      {words.call}
    </Button>
  {/snippet}
</Dialog>

<style>
  fieldset,
  .layout {
    display: grid;
    gap: 8px;
  }

  legend {
    margin-bottom: 8px;
    padding: 0;
    color: var(--ink-soft);
  }

  .layout {
    --focus: #fff;
    padding: 12px 10px;
    border-radius: var(--radius);
  }

  label {
    font-weight: 700;
    cursor: pointer;
  }

  label:has(:checked) {
    box-shadow:
      inset 0 0 0 3px var(--brass),
      0 0 0 1px var(--brass-dark);
  }

  span {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  input {
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--brass);
  }
</style>
