<!-- Making bots, and looking after their tokens. -->
<script lang="ts">
  import AccountFirst from '../account/AccountFirst.svelte';
  import { currentPlayer } from '../api/session.svelte';
  import type { Schemas } from '../api/types';
  import { t } from '../language/words';
  import Empty from '../ui/Empty.svelte';
  import Form from '../ui/Form.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Page from '../ui/Page.svelte';
  import Panel from '../ui/Panel.svelte';
  import TextField from '../ui/TextField.svelte';
  import NewToken from './NewToken.svelte';
  import OwnBot from './OwnBot.svelte';
  import { createBot, loadOwnBots } from './requests';

  let name = $state('');
  let unsaved = $state.raw<Schemas['BotToken'] | null>(null);

  async function create() {
    unsaved = await createBot(name);
    name = '';
  }
</script>

<Page title={t('bots.own')} back="#/me" narrow>
  <Loaded load={currentPlayer}>
    <AccountFirst why={t('bots.needs_account')}>
      {#if unsaved}
        <NewToken {...unsaved} onsaved={() => (unsaved = null)} />
      {:else}
        <Loaded load={loadOwnBots}>
          {#snippet children(bots)}
            {#each bots as bot (bot.player.id)}
              <OwnBot {bot} ontoken={(made) => (unsaved = made)} />
            {:else}
              <Panel>
                <Empty face="robot" title={t('bots.none_own')} message={t('bots.none_own_hint')} />
              </Panel>
            {/each}
          {/snippet}
        </Loaded>
        <Panel title={t('bots.new')}>
          <Form label={t('bots.create')} submit={create} fields={{ name: /^name\./ }}>
            {#snippet children(errors)}
              <TextField
                label={t('bots.name')}
                hint={t('bots.name_hint')}
                error={errors.name}
                autocomplete="off"
                spellcheck={false}
                maxlength={100}
                required
                bind:value={name}
              />
            {/snippet}
          </Form>
        </Panel>
      {/if}
    </AccountFirst>
  </Loaded>
</Page>
