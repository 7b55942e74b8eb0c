<script lang="ts">
  import { t } from '../language/words';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import Progress from './Progress.svelte';
</script>

<Page title={t('progress.title')} back="#/learn">
  <Panel><Progress level={2} /></Panel>
</Page>
