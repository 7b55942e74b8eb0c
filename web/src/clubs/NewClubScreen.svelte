<script lang="ts">
  import AccountFirst from '../account/AccountFirst.svelte';
  import { answer, api } from '../api/client';
  import { openSession } from '../api/session.svelte';
  import type { Schemas } from '../api/types';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import DetailsForm from './DetailsForm.svelte';

  const goOn = goFromHere();

  async function found(body: Schemas['NewClub']) {
    const club = await answer(api.POST('/api/v1/clubs', { body }));
    goOn(`/club/${club.id}`, { replace: true });
  }
</script>

<Page title={t('clubs.found')} back="#/clubs" narrow>
  <Loaded load={openSession}>
    <AccountFirst why={t('clubs.account_first')}>
      <Panel>
        <DetailsForm label={t('clubs.found_it')} save={found} />
      </Panel>
    </AccountFirst>
  </Loaded>
</Page>
