<!-- A guest picks what others call them, with no password. -->
<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Form from '../ui/Form.svelte';
  import TextField from '../ui/TextField.svelte';
  import { access, chooseName } from './access.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let name = $state('');

  async function submit() {
    await chooseName(name);
    access.name = name;
    onclose();
  }
</script>

<Dialog title="Choose your name" {onclose}>
  <Form label="Save name" {submit} fields={{ name: /^name\./ }}>
    {#snippet children(errors)}
      <TextField
        label="Your name"
        name="nickname"
        autocomplete="nickname"
        autocapitalize="words"
        spellcheck={false}
        maxlength={100}
        required
        hint="What other players see. 2 to 20 characters."
        error={errors.name}
        bind:value={name}
      />
    {/snippet}
  </Form>
</Dialog>
