<!-- Offers a paper member's record to one member, or to whoever is sent a one-time link. -->
<script lang="ts">
  import { api, SERVER } from '../api/client';
  import type { Player } from '../api/types';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Select from '../ui/Select.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { orToast } from '../ui/toast.svelte';
  import { type Club, changed, memberOf, within } from './clubs';

  const { club, record, onclose }: { club: Club; record: Player; onclose: () => void } = $props();

  const OFFER = '/api/v1/clubs/{club_id}/paper-members/{paper_id}/offer';
  const options = $derived(within(club.id, { paper_id: record.id }));
  const pending = $derived(club.handovers.find(({ paper_id }) => paper_id === record.id));
  const asked = $derived(memberOf(club, pending?.offered_to));
  const accounts = $derived(club.members.filter(({ player }) => !player.guest));
  const choices = $derived([
    { value: '', label: t('club.choose') },
    ...accounts.map(({ player }) => ({ value: player.id, label: player.name })),
  ]);
  let player_id = $state('');
  let link = $state('');

  async function makeLink() {
    const { token } = await changed(
      api.POST('/api/v1/clubs/{club_id}/paper-members/{paper_id}/link', options),
    );
    // Straight to the hash, so that the token reaches neither a messenger's servers nor a log.
    link = `${SERVER}#/club/${club.id}/record/${token}`;
  }

  const withdraw = orToast(async () => {
    await changed(api.DELETE(OFFER, options));
    link = '';
  });
</script>

<Dialog title={t('club.hand_over')} {onclose}>
  {#if link}
    <p>{t('club.record_link_why', { name: record.name })}</p>
    <ShareLink {link} title={club.name} />
  {:else if pending}
    <p role="status">
      {asked ? t('club.record_offered', { name: asked.player.name }) : t('club.record_linked')}
    </p>
  {:else}
    <p>{t('club.hand_over_why', { name: record.name })}</p>
    <Form
      label={t('club.ask_member')}
      submit={() => changed(api.PUT(OFFER, { ...options, body: { player_id } }))}
    >
      <Select label={t('club.which_member')} options={choices} bind:value={player_id} />
    </Form>
    <Hint>{t('club.not_in_list')}</Hint>
    <Form label={t('club.make_link')} kind="plain" submit={makeLink} />
  {/if}
  {#if link || pending}
    <Button onclick={withdraw}>{t('club.withdraw_offer')}</Button>
  {/if}
</Dialog>
