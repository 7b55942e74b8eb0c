<!-- What the site stores. A new table needs its words here: see tests/server/admin/test_stored.py. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { standalone } from '../api/standalone';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';

  const ON_SERVER = [
    'you',
    'matches',
    'study',
    'chat',
    'coins',
    'people',
    'clubs',
    'events',
    'bots',
    'notifications',
    'reports',
    'logs',
  ] as const;
  const QUESTIONS = ['what', 'who', 'how_long'] as const;
</script>

<Page title={t('stored.title')} back="#/me" narrow>
  <Panel>
    {#if standalone}
      <p>{t('stored.no_server')}</p>
    {:else}
      <p>{t('stored.in_short')}</p>
      <p>{t('stored.host')}</p>
      <p>{t('stored.yours')}</p>
      {#if session.me}
        <Button href="#/account">{t('account.data_title')}</Button>
      {/if}
    {/if}
  </Panel>
  {#each standalone ? [] : ON_SERVER as topic (topic)}
    <Panel title={t(`stored.topic.${topic}.title`)}>
      <dl>
        {#each QUESTIONS as question (question)}
          <dt>{t(`stored.question.${question}`)}</dt>
          <dd>{t(`stored.topic.${topic}.${question}`)}</dd>
        {/each}
      </dl>
    </Panel>
  {/each}
  <Panel title={t('stored.device')}><p>{t('stored.device_what')}</p></Panel>
</Page>

<style>
  dt {
    color: var(--ink-soft);
    font-weight: 700;
  }

  dd + dt {
    margin-top: 10px;
  }
</style>
