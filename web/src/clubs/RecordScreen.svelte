<!-- Where a one-time link to a paper member's record leads. -->
<script lang="ts">
  import AccountFirst from '../account/AccountFirst.svelte';
  import { ApiError, answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import ClubHeading from './ClubHeading.svelte';
  import { within } from './clubs';
  import TakeRecord from './TakeRecord.svelte';

  const { id, token }: { id: string; token: string } = $props();
  const goOn = goFromHere();

  const RECORDS = '/api/v1/clubs/{club_id}/records';
  const link = $derived({ ...within(id), body: { token } });

  /** A refusal is an answer here, since trying again would not change it. */
  function refusal(error: unknown) {
    if (error instanceof ApiError && error.code.startsWith('club.')) return error;
    throw error;
  }

  async function load() {
    await openSession();
    return Promise.all([
      answer(api.GET('/api/v1/clubs/{club_id}', within(id))),
      answer(api.POST(`${RECORDS}/check`, link)).catch(refusal),
    ]);
  }

  const toClub = () => goOn(`/club/${id}`, { replace: true });
</script>

<Page title={t('club.title')} back="#/clubs" narrow>
  <Loaded {load}>
    {#snippet children([club, record])}
      <ClubHeading {club} />
      {#if record instanceof ApiError}
        <Panel>
          <p>{record.message}</p>
          <Button onclick={toClub}>{t('club.go_to')}</Button>
        </Panel>
      {:else}
        <AccountFirst why={t('club.record_account_first', { name: record.name })}>
          <TakeRecord
            name={record.name}
            take={() => answer(api.POST(RECORDS, link)).then(toClub)}
            decline={toClub}
          />
        </AccountFirst>
      {/if}
    {/snippet}
  </Loaded>
</Page>
