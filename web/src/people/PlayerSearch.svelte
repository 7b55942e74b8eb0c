<script lang="ts" module>
  import { onPlayerLeft } from '../api/session.svelte';

  // Kept here, so that the results are still there after a look at someone's profile.
  let sought = $state('');

  onPlayerLeft(() => (sought = ''));
</script>

<script lang="ts">
  import { session } from '../api/session.svelte';
  import { t } from '../language/words';
  import { findPlayers } from '../social/people';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import PeopleList from './PeopleList.svelte';

  const MOST_FOUND = 20;

  let count = $state<number>();

  async function load() {
    const name = sought;
    const found = await findPlayers(name);
    if (name === sought) count = found.length;
    return found;
  }
</script>

<Panel>
  <search>
    <SearchField
      label={t('people.search')}
      hint={session.me ? t('people.your_name', { name: session.me.name }) : undefined}
      bind:sought
    />
    <span class="spoken" role="status">
      {sought && count !== undefined ? t('people.found', { count }) : ''}
    </span>
  </search>
  {#if sought}
    <Loaded {load}>
      {#snippet children(people)}
        {#if people.length}
          <PeopleList label={t('people.results')} {people} followable />
        {:else}
          <p>{t('people.none_found')}</p>
        {/if}
        {#if people.length >= MOST_FOUND}
          <Hint>{t('people.type_more')}</Hint>
        {/if}
      {/snippet}
    </Loaded>
  {/if}
</Panel>

<style>
  search {
    display: block;
  }
</style>
