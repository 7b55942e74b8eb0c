<script lang="ts">
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import ClubList from './ClubList.svelte';
  import { loadClubs } from './clubs';

  const MOST_OTHERS = 50;

  let sought = $state('');
</script>

<Page title={t('clubs.title')} back="#/people">
  <Panel>
    <SearchField label={t('clubs.search')} bind:sought />
    <Loaded load={() => loadClubs(sought)}>
      {#snippet children(clubs)}
        {const others = $derived(clubs.filter((club) => !club.role && !club.asked))}
        <ClubList title={t('clubs.yours')} clubs={clubs.filter((club) => !others.includes(club))} />
        <ClubList title={t('clubs.others')} clubs={others} />
        {#if others.length >= MOST_OTHERS}
          <Hint>{t('clubs.type_more')}</Hint>
        {:else if !clubs.length && sought}
          <p role="status">{t('clubs.none_found')}</p>
        {:else if !clubs.length}
          <Empty face="teapot" title={t('clubs.none')} message={t('clubs.why')} />
        {/if}
      {/snippet}
    </Loaded>
  </Panel>
  <Button kind="primary" icon="plus" href="#/clubs/new">{t('clubs.found')}</Button>
</Page>
