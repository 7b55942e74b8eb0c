<!-- A position played out against the strongest bot. Each try deals the unseen cards afresh. -->
<script lang="ts">
  import { pageTitle } from '../api/site.svelte';
  import { t } from '../language/words';
  import { loneSeating } from '../offline/lone-seating';
  import RetryTable from '../review/RetryTable.svelte';
  import { playedOn } from './questions';

  const { text }: { text: string } = $props();

  function begin() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return (moves: string[]) => playedOn({ position: text, seed, moves });
  }
</script>

<svelte:head><title>{pageTitle(t('board.play_on'))}</title></svelte:head>

<RetryTable
  {begin}
  seating={loneSeating()}
  back={{ href: `#/analysis/${text}`, label: t('board.back') }}
/>
