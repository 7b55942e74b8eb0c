<!-- A player's face beside their name, which is in `<b>`. With no `href`, it leads nowhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Face from './Face.svelte';

  interface Props {
    face: string;
    href?: string;
    /** In a row that wraps, the width that it keeps for itself. Otherwise that of the name. */
    least?: string;
    children: Snippet;
  }

  const { face, href, least = 'auto', children }: Props = $props();
</script>

<svelte:element this={href ? 'a' : 'div'} class="face-link" {href} style:flex-basis={least}>
  <Face name={face} framed />
  <div>{@render children()}</div>
</svelte:element>

<style>
  .face-link {
    display: grid;
    flex-grow: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    min-width: 0;
    min-height: var(--target);
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-decoration: none;
  }

  a:hover :global(b) {
    text-decoration: underline;
  }
</style>
