<script lang="ts">
  import { site } from '../api/site.svelte';
  import { t } from '../language/words';
  import Tile from '../ui/Tile.svelte';
  import Tiles from '../ui/Tiles.svelte';
  import Activity from './Activity.svelte';
  import AdminPage from './AdminPage.svelte';
  import BackupDialog from './BackupDialog.svelte';

  let backingUp = $state(false);
</script>

<AdminPage title={t('admin.title')} back="#/me" wide>
  <Tiles>
    <Tile
      primary={site.reports_waiting > 0}
      face="bell"
      title={t('admin.reports')}
      detail={t('admin.reports_waiting', { count: site.reports_waiting })}
      href="#/admin/reports"
    />
    <Tile
      face="bust-in-silhouette"
      title={t('admin.players')}
      detail={t('admin.players_detail')}
      href="#/admin/players"
    />
    <Tile
      face="handshake"
      title={t('admin.clubs')}
      detail={t('admin.clubs_detail')}
      href="#/admin/clubs"
    />
    <Tile face="gear" title={t('admin.site')} detail={t('admin.site_detail')} href="#/admin/site" />
    <Tile
      face="old-key"
      title={t('admin.invitations')}
      detail={t(site.by_invitation ? 'site.by_invitation' : 'admin.open_to_all')}
      href="#/admin/invitations"
    />
    <Tile
      face="locked"
      title={t('admin.backup')}
      detail={t('admin.backup_detail')}
      onclick={() => (backingUp = true)}
    />
    <Tile
      face="graduation-cap"
      title={t('admin.log')}
      detail={t('admin.log_detail')}
      href="#/admin/log"
    />
  </Tiles>
  <Activity />
</AdminPage>

{#if backingUp}
  <BackupDialog onclose={() => (backingUp = false)} />
{/if}
