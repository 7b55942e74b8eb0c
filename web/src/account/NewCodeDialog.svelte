<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import { replaceRecoveryCode } from './access.svelte';
  import OwnName from './OwnName.svelte';
  import PasswordField from './PasswordField.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let password = $state('');
</script>

<Dialog title="New recovery code" {onclose}>
  <Hint>If your code is lost, or you never saw it, get another. The old one stops working.</Hint>
  <Form
    label="Show new code"
    submit={() => replaceRecoveryCode(password)}
    fields={{ password: /^password\./ }}
  >
    {#snippet children(errors)}
      <OwnName />
      <PasswordField error={errors.password} bind:value={password} />
    {/snippet}
  </Form>
</Dialog>
