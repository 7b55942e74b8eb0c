<!-- What a list or a panel says when it has nothing to show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Face from './Face.svelte';

  interface Props {
    face: string;
    title: string;
    message: string;
    /** A button. */
    children?: Snippet;
  }

  const { face, title, message, children }: Props = $props();
</script>

<div>
  <Face name={face} size="56px" />
  <strong>{title}</strong>
  <p>{message}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    padding: 12px 0;
    text-align: center;
  }

  strong {
    margin: 8px 0 2px;
    font: 700 1.2rem var(--display);
  }

  p {
    max-width: 22rem;
  }

  p:not(:last-child) {
    margin-bottom: 14px;
  }
</style>
