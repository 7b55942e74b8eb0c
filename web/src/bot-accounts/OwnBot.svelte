<script lang="ts">
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import { botRating } from '../stats/bot-figures';
  import Button from '../ui/Button.svelte';
  import ButtonRow from '../ui/ButtonRow.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Panel from '../ui/Panel.svelte';
  import BotLink from './BotLink.svelte';
  import { deleteBot, replaceToken, revokeToken } from './requests';

  interface Props {
    bot: Schemas['OwnBot'];
    ontoken: (made: Schemas['BotToken']) => void;
  }

  const { bot, ontoken }: Props = $props();

  const { id, name } = $derived(bot.player);
  const standing = $derived(
    bot.banned ? 'banned' : !bot.has_token ? 'revoked' : bot.online ? 'online' : 'offline',
  );

  const ACTIONS = {
    replace: () => replaceToken(id).then(ontoken),
    revoke: () => revokeToken(id),
    delete: () => deleteBot(id),
  };
  type Action = keyof typeof ACTIONS;

  const offered = $derived<Action[]>(
    bot.has_token ? ['replace', 'revoke', 'delete'] : ['replace', 'delete'],
  );
  let asked = $state<Action | null>(null);
</script>

<Panel>
  <BotLink player={bot.player} detail={[t(`bots.state.${standing}`), botRating(bot)].join(' · ')} />
  {#if standing === 'online'}
    <Button
      kind="primary"
      href="#/challenge/{id}"
      aria-label={t('people.challenge_named', { name })}
    >
      {t('people.challenge')}
    </Button>
  {/if}
  <section aria-label={name}>
    <ButtonRow>
      {#each offered as action (action)}
        <Button onclick={() => (asked = action)}>{t(`bots.action.${action}.button`)}</Button>
      {/each}
    </ButtonRow>
  </section>
</Panel>

{#if asked}
  <Confirm
    title={t(`bots.action.${asked}.title`, { name })}
    message={t(`bots.action.${asked}.message`)}
    label={t(`bots.action.${asked}.button`)}
    kind={asked === 'replace' ? 'primary' : 'danger'}
    act={ACTIONS[asked]}
    onclose={() => (asked = null)}
  />
{/if}
