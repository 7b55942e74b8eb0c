<!-- Whichever dialog is open to change a part of the position. -->
<script lang="ts" module>
  import type { Place } from './position';

  export type Editor = Place | 'taken' | 'upcard' | 'terms';
</script>

<script lang="ts">
  import type { Catalogue } from '../api/types';
  import CardsDialog from './CardsDialog.svelte';
  import OneCardDialog from './OneCardDialog.svelte';
  import type { Position } from './position';
  import TermsDialog from './TermsDialog.svelte';

  interface Props {
    catalogue: Catalogue;
    /** The stock that the discards leave. */
    counted?: number;
    position: Position;
    editor: Editor | null;
  }

  let { catalogue, counted, position = $bindable(), editor = $bindable() }: Props = $props();

  const onclose = () => (editor = null);
</script>

{#if editor === 'terms'}
  <TermsDialog {catalogue} {counted} bind:position {onclose} />
{:else if editor === 'taken'}
  <OneCardDialog part="taken" among={position.hand} bind:chosen={position.taken} {onclose} />
{:else if editor === 'upcard'}
  <OneCardDialog part="upcard" bind:chosen={position.upcard} {onclose} />
{:else if editor}
  <CardsDialog first={editor} bind:position {onclose} />
{/if}
