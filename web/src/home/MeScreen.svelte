<!-- The player's own things, in one place. -->
<script lang="ts">
  import { reachable } from '../api/reachability.svelte';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { standalone } from '../api/standalone';
  import { t } from '../language/words';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import Page from '../ui/Page.svelte';
  import Tile from '../ui/Tile.svelte';
  import Tiles from '../ui/Tiles.svelte';
  import OnlineTile from './OnlineTile.svelte';

  let adjusting = $state(false);
</script>

<Page title={session.me?.name ?? t('tabs.me')}>
  <Tiles>
    {#if site.admin}
      <OnlineTile
        face="old-key"
        title={t('admin.title')}
        detail={t('admin.reports_waiting', { count: site.reports_waiting })}
        href="#/admin"
      />
    {/if}
    {#if reachable.server}
      <Tile
        face={session.me?.avatar ?? 'bust-in-silhouette'}
        title={t('profile.title')}
        detail={t('me.profile_detail')}
        href="#/profile"
      />
    {:else}
      <Tile
        face="fox"
        title={t('me.practice_record')}
        detail={t('me.practice_record_detail')}
        href="#/practice-record"
      />
    {/if}
    {#if !standalone}
      <OnlineTile
        face="locked"
        title={t('account.title')}
        detail={t(session.me?.guest ? 'me.account_guest' : 'me.account_detail')}
        href="#/account"
      />
      <OnlineTile
        face="bell"
        title={t('inbox.title')}
        detail={t('me.inbox_detail')}
        href="#/inbox"
      />
      <OnlineTile
        face="trophy"
        title={t('leaderboard.title')}
        detail={t('me.leaderboard_detail')}
        href="#/leaderboard"
      />
      <OnlineTile
        face="money-bag"
        title={t('wallet.title')}
        detail={t('me.wallet_detail')}
        href="#/wallet"
      />
      <OnlineTile
        face="shopping-bags"
        title={t('shop.title')}
        detail={t('me.shop_detail')}
        href="#/shop"
      />
      <OnlineTile
        face="robot"
        title={t('bots.own')}
        detail={t('bots.own_detail')}
        href="#/my-bots"
      />
    {/if}
    <Tile
      face="gear"
      title={t('common.settings')}
      detail={t('me.settings_detail')}
      onclick={() => (adjusting = true)}
    />
    <Tile
      face="thinking-face"
      title={t('stored.title')}
      detail={t('stored.detail')}
      href="#/privacy"
    />
  </Tiles>
</Page>

{#if adjusting}
  <SettingsDialog onclose={() => (adjusting = false)} />
{/if}
