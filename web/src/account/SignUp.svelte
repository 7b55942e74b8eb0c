<script lang="ts">
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import Panel from '../ui/Panel.svelte';
  import { signUp } from './access.svelte';
  import NameField from './NameField.svelte';
  import PasswordField from './PasswordField.svelte';

  let password = $state('');
</script>

<Panel title="Make it yours">
  <Hint>
    You are a guest, known only to this browser. Add a name and a password to keep your ratings and
    matches, and to play on other devices. No e-mail needed.
  </Hint>
  <Form
    label="Create account"
    submit={() => signUp(password)}
    fields={{ name: /^name\./, password: /^password\./ }}
  >
    {#snippet children(errors)}
      <NameField error={errors.name} hint="What other players see. 2 to 20 characters." />
      <PasswordField fresh error={errors.password} bind:value={password} />
    {/snippet}
  </Form>
</Panel>
