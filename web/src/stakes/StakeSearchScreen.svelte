<!-- Waiting at a stake table, with the fee held. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import type { SearchStatus } from '../online/ranked/place.svelte';
  import Searching from '../online/ranked/Searching.svelte';
  import { go } from '../router.svelte';
  import { takeChosenFee } from './entry';
  import HouseOffer from './HouseOffer.svelte';

  const fee = takeChosenFee();
  if (!fee) go('/stakes', { replace: true });
</script>

{#if fee}
  <Searching
    game="Playing for {(2 * fee).toLocaleString('en-GB')} coins"
    join={() => answer(api.PUT('/api/v1/stakes/search', { body: { fee } }))}
    back="/stakes"
  >
    {#snippet offer(status: SearchStatus)}
      {#if status.bot_offered}
        <HouseOffer />
      {/if}
    {/snippet}
  </Searching>
{/if}
