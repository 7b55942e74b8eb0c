<!-- How busy the server is. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { numberOf } from '../language/formats';
  import { t } from '../language/words';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Panel from '../ui/Panel.svelte';
  import Facts from './Facts.svelte';
  import { momentOf, sizeOf } from './words';

  const PAUSE_MS = 15_000;
  const NEARLY_FULL = 0.8;
  const COUNTS = [
    'online',
    'searching',
    'timed_matches',
    'other_matches',
    'accounts',
    'guests',
    'new_this_week',
  ] as const;

  let round = $state(0);

  $effect(() => {
    const timer = setInterval(() => !document.hidden && round++, PAUSE_MS);
    return () => clearInterval(timer);
  });

  function load() {
    void round;
    return answer(api.GET('/api/v1/admin/activity'));
  }
</script>

<Panel title={t('admin.activity')}>
  <Loaded {load}>
    {#snippet children(now)}
      {const { tables, most_tables: most } = $derived(now)}
      <label>
        {t(tables < most * NEARLY_FULL ? 'admin.room_to_spare' : 'admin.nearly_full', {
          tables,
          most,
        })}
        <meter value={tables} max={most} high={most * NEARLY_FULL} optimum={0}></meter>
      </label>
      <Facts
        facts={[
          ...COUNTS.map((name) => ({ name: t(`admin.count.${name}`), value: numberOf(now[name]) })),
          { name: t('admin.database'), value: sizeOf(now.database_bytes) },
          {
            name: t('admin.last_backup'),
            value: now.backed_up_at ? momentOf(now.backed_up_at) : t('admin.never'),
          },
        ]}
      />
      <Hint>Knockwood {now.version}</Hint>
    {/snippet}
  </Loaded>
</Panel>

<style>
  meter {
    display: block;
    width: 100%;
    height: 24px;
  }
</style>
