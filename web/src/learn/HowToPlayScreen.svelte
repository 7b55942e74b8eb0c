<script lang="ts">
  import { t } from '../language/words';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import { STANDARD } from './guide/examples';
  import Guide from './guide/Guide.svelte';
</script>

<Page title={t('common.how_to_play')} back="#/learn">
  <Panel><Guide rules={STANDARD} level={2} general /></Panel>
</Page>
