<!-- Changing the club, leaving it and closing it. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { type Club, editClub, leaveClub, within } from './clubs';
  import DetailsForm from './DetailsForm.svelte';

  const { club, onclose }: { club: Club; onclose: () => void } = $props();
  const goOn = goFromHere();

  let asking = $state<'leave' | 'close'>();

  const closeClub = (id: string) => answer(api.DELETE('/api/v1/clubs/{club_id}', within(id)));

  async function act() {
    await (asking === 'leave' ? leaveClub : closeClub)(club.id);
    goOn('/clubs', { replace: true });
  }
</script>

{#if asking}
  <Confirm
    title={t(`club.ending.${asking}.title`)}
    message={t(`club.ending.${asking}.why`, { name: club.name })}
    label={t(`club.ending.${asking}.do`)}
    {act}
    {onclose}
  />
{:else}
  <Dialog title={t('common.settings')} {onclose}>
    {#if club.role === 'organiser'}
      <DetailsForm
        label={t('common.save')}
        {club}
        save={(details) => editClub(club.id, details).then(onclose)}
      />
    {/if}
    <Button onclick={() => (asking = 'leave')}>{t('club.ending.leave.do')}</Button>
    {#if club.role === 'organiser'}
      <Button icon="bin" onclick={() => (asking = 'close')}>{t('club.ending.close.do')}</Button>
    {/if}
  </Dialog>
{/if}
