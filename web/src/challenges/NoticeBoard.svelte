<!-- A banner over a page. Where there are cards on the felt, only a button on the rail. -->
<script lang="ts">
  import { route } from '../browser/router.svelte';
  import { type Label, spoken, t } from '../language/words';
  import Banner from '../lobby/Banner.svelte';
  import RailNotice from '../lobby/RailNotice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { isAtTable } from '../ui/tabs';
  import ChallengeCard from './ChallengeCard.svelte';
  import { opponentIn } from './challenges.svelte';
  import { headlineOf } from './headline';
  import { notices } from './notices.svelte';

  const WORDS: Record<string, Label> = {
    open: 'challenge.state.open',
    accepted: 'challenge.state.accepted',
    declined: 'challenge.state.declined',
  };

  const first = $derived(notices.unshown.at(0));
  /** The screen on which the player asked to see them. */
  let openedOn = $state<string | null>(null);
</script>

{#if first}
  <section aria-label={t('challenge.list')}>
    {#key `${first.id} ${first.state}`}
      {#if isAtTable()}
        <RailNotice
          title={spoken(headlineOf(first))}
          what={t(WORDS[first.state] ?? 'challenge.state.expired')}
          name={opponentIn(first)?.name}
          onclick={() => (openedOn = route.path)}
        />
      {:else}
        <Banner>
          <div class="paper">
            <ChallengeCard challenge={first} ondismiss={() => notices.dismiss(first)} />
          </div>
        </Banner>
      {/if}
    {/key}
  </section>
{/if}

{#if openedOn === route.path}
  <Dialog title={t('challenge.list')} onclose={() => (openedOn = null)}>
    {#if notices.clockRunning}
      <p><b>{t('challenge.clock_running')}</b></p>
    {/if}
    {#each notices.unshown as challenge (challenge.id)}
      <ChallengeCard {challenge} ondismiss={() => notices.dismiss(challenge)} />
    {/each}
  </Dialog>
{/if}

<style>
  div {
    padding: 12px 14px 16px;
  }
</style>
