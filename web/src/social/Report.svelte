<!-- The button and its dialog. What was typed is still there if the dialog is opened again. -->
<script lang="ts">
  import { answer, api } from '../api/client';
  import type { Schemas } from '../api/types';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import TextField from '../ui/TextField.svelte';
  import { toast } from '../ui/toast.svelte';

  const { id, name, match }: { id: string; name: string; match?: string } = $props();

  let open = $state(false);
  let reason = $state<Schemas['Report']['reason']>('abuse');
  let details = $state('');

  async function submit() {
    await answer(api.POST('/api/v1/reports', { body: { player: id, match, reason, details } }));
    open = false;
    details = '';
    toast('Thank you. Your report is sent.');
  }
</script>

<Button icon="flag" onclick={() => (open = true)}>Report…</Button>

{#if open}
  <Dialog title="Report this player" onclose={() => (open = false)}>
    <Hint>This goes to whoever runs this server. <bdi>{name}</bdi> is not told.</Hint>
    <Form label="Send report" {submit}>
      <Choice
        label="What is wrong?"
        columns={3}
        bind:value={reason}
        options={[
          { value: 'abuse', label: 'Abuse' },
          { value: 'cheating', label: 'Cheating' },
          { value: 'stalling', label: 'Stalling' },
          { value: 'name', label: 'Their name' },
          { value: 'other', label: 'Other' },
        ]}
      />
      <TextField
        label="Details (optional)"
        autocomplete="off"
        maxlength={1000}
        bind:value={details}
      />
    </Form>
  </Dialog>
{/if}
