<!-- Adds members who have no device, and shows first how it has read the list. -->
<script lang="ts">
  import { api } from '../api/client';
  import { listOf } from '../language/formats';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import { toast } from '../ui/toast.svelte';
  import { type Club, changed, within } from './clubs';
  import { namesIn } from './typed-names';

  const { club }: { club: Club } = $props();

  let open = $state(false);
  let typed = $state('');
  let skipped = $state<string[]>([]);
  const names = $derived(namesIn(typed));

  async function add() {
    const request = { ...within(club.id), body: { names } };
    const result = await changed(api.POST('/api/v1/clubs/{club_id}/paper-members', request));
    if (result.added.length) toast(t('club.added', { count: result.added.length }));
    skipped = result.skipped;
    typed = skipped.join('\n');
    open = skipped.length > 0;
  }
</script>

<Button icon="plus" onclick={() => (open = true)}>{t('club.add_on_paper')}</Button>

{#if open}
  <Dialog title={t('club.add_on_paper')} onclose={() => (open = false)}>
    <p>{t('club.on_paper_why')}</p>
    <Form label={t('club.add', { count: names.length })} submit={add}>
      <TextArea
        label={t('club.names')}
        hint={t('club.names_hint')}
        error={skipped.length ? t('club.skipped', { names: listOf(skipped) }) : undefined}
        autocapitalize="words"
        spellcheck={false}
        required
        bind:value={typed}
        oninput={() => (skipped = [])}
      />
      {#if names.length}
        <ul aria-label={t('club.to_add')}>
          {#each names as name}
            <li><bdi>{name}</bdi></li>
          {/each}
        </ul>
      {/if}
    </Form>
  </Dialog>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  li {
    padding: 2px 10px;
    border-radius: 1em;
    background: var(--paper-sunk);
    font-weight: 700;
  }
</style>
