<!-- A player's ratings and record. Without an `id`, your own. -->
<script lang="ts">
  import { currentPlayer } from '../api/session.svelte';
  import { dayOf } from '../language/formats';
  import { t } from '../language/words';
  import BlockOrReport from '../social/BlockOrReport.svelte';
  import Button from '../ui/Button.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import PlayerHeading from '../ui/PlayerHeading.svelte';
  import BotRatingPanel from './BotRatingPanel.svelte';
  import Progress from './Progress.svelte';
  import RatingsPanel from './RatingsPanel.svelte';
  import RecordPanel from './RecordPanel.svelte';
  import RelationPanel from './RelationPanel.svelte';
  import { loadProfile } from './ratings';

  const { id }: { id?: string } = $props();

  async function load() {
    const me = await currentPlayer();
    const profile = await loadProfile(id ?? me.id);
    return { profile, own: profile.player.id === me.id };
  }
</script>

<Page title={t('profile.title')} back={id ? '#/people' : '#/me'}>
  {#snippet actions()}
    {#if !id}
      <Button icon="person" href="#/account">{t('account.title')}</Button>
    {/if}
  {/snippet}
  <Loaded {load}>
    {#snippet children({ profile, own })}
      {const { player } = $derived(profile)}
      <PlayerHeading {player}>
        <p>
          {t(player.guest && !player.owner ? 'profile.guest_since' : 'profile.playing_since', {
            day: dayOf(profile.joined_at),
          })}
        </p>
      </PlayerHeading>
      {#if !own}
        <RelationPanel id={player.id} />
      {/if}
      {#if player.owner}
        <BotRatingPanel id={player.id} />
      {:else}
        <RatingsPanel {profile} />
      {/if}
      {#if own}
        <Panel title={t('progress.title')}><Progress level={3} /></Panel>
      {/if}
      <RecordPanel player={player.id} {own} />
      {#if !own}
        <BlockOrReport id={player.id} name={player.name} />
      {/if}
    {/snippet}
  </Loaded>
</Page>
