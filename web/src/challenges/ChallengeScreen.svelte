<!-- Challenging one player, and then waiting for their answer. -->
<script lang="ts">
  import { loadCatalogue } from '../api/catalogue';
  import type { Challenge } from '../api/types';
  import { t } from '../language/words';
  import { isSlow } from '../rules/paces';
  import { loadRelation } from '../social/people';
  import Empty from '../ui/Empty.svelte';
  import Hint from '../ui/Hint.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import PlayerHeading from '../ui/PlayerHeading.svelte';
  import AwaitingAnswer from './AwaitingAnswer.svelte';
  import { goWhenAccepted } from './arrival.svelte';
  import ChallengeCard from './ChallengeCard.svelte';
  import { challenges, isOpen, isOwn, opponentIn } from './challenges.svelte';
  import { notices } from './notices.svelte';
  import { loadAllowedTerms, send } from './requests';
  import TermsForm from './TermsForm.svelte';

  const { id }: { id: string } = $props();

  const withThem = (challenge: Challenge) => opponentIn(challenge)?.id === id;
  const open = $derived(challenges.all.filter(withThem).filter(isOpen));
  const sent = $derived(open.find(isOwn));
  const received = $derived(open.find((challenge) => !isOwn(challenge)));

  notices.showHere((challenge) => challenge === received);
  goWhenAccepted(withThem);

  const load = () => Promise.all([loadRelation(id), loadAllowedTerms(id), loadCatalogue()]);
</script>

<Page title={t('challenge.title')} back="#/player/{id}" narrow>
  <Loaded {load}>
    {#snippet children([{ player, status }, allowed, catalogue])}
      <PlayerHeading {player}><p>{t('challenge.opponent')}</p></PlayerHeading>
      {#if received}
        <Panel><ChallengeCard challenge={received} /></Panel>
      {/if}
      <Panel>
        {#if sent}
          <AwaitingAnswer challenge={sent} />
        {:else if allowed.may_challenge}
          <TermsForm
            {catalogue}
            {allowed}
            unrated={player.owner ? t('bots.never_rated') : undefined}
            label={t('challenge.send')}
            submit={(terms) => send(id, terms)}
          >
            {#snippet advice(pace)}
              {#if !status && player.owner}
                <Hint>{t('bots.offline_hint')}</Hint>
              {:else if !status && !isSlow(pace)}
                <Hint>{t('challenge.not_online')}</Hint>
              {/if}
            {/snippet}
          </TermsForm>
        {:else}
          <Empty face="locked" title={t('challenge.closed')} message={t('challenge.closed_why')} />
        {/if}
      </Panel>
    {/snippet}
  </Loaded>
</Page>
