<script lang="ts">
  import { answer, api } from '../api/client';
  import type { Schemas } from '../api/types';
  import { phrase, t } from '../language/words';
  import Panel from '../ui/Panel.svelte';
  import Rows from '../ui/Rows.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import AdminPage from './AdminPage.svelte';
  import Paged from './Paged.svelte';
  import { momentOf } from './words';

  type Entry = Schemas['LoggedAction'];

  function page(shown: Entry[]) {
    return answer(
      api.GET('/api/v1/admin/log', { params: { query: { before: shown.at(-1)?.id } } }),
    );
  }

  const whoDid = ({ by_command, admin }: Entry) =>
    by_command ? t('admin.by_command') : (admin?.name ?? t('admin.someone_gone'));
</script>

<AdminPage title={t('admin.log')}>
  <Panel>
    <Paged size={50} {page}>
      {#snippet children(entries)}
        <Rows label={t('admin.log')}>
          {#each entries as entry (entry.id)}
            {const { action, player, detail, at } = $derived(entry)}
            {#snippet who(name: string)}
              {#if player}
                <a href="#/admin/player/{player.id}"><bdi>{name}</bdi></a>
              {:else}
                {name}
              {/if}
            {/snippet}
            <li>
              <p>
                <Sentence
                  phrase={phrase(`admin.did.${action}`, {
                    name: player?.name ?? t('admin.someone_gone'),
                  })}
                  tags={{ who }}
                />
                {#if detail}
                  <q dir="auto">{detail}</q>
                {/if}
                <small><bdi>{whoDid(entry)}</bdi> · {momentOf(at)}</small>
              </p>
            </li>
          {/each}
        </Rows>
      {/snippet}
    </Paged>
  </Panel>
</AdminPage>

<style>
  p {
    overflow-wrap: anywhere;
  }

  q,
  small {
    display: block;
  }

  small {
    color: var(--ink-soft);
  }
</style>
