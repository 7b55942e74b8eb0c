<!-- The room is looked up before leaving, so that a slip can be corrected in place. -->
<script lang="ts">
  import { go } from '../../router.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { codeIn } from './codes';
  import { findRoom } from './room.svelte';

  let typed = $state('');

  async function submit() {
    // An empty path would name another route, and this gets the answer for a wrong code.
    const { code } = await findRoom(codeIn(typed) || '-');
    go(`/room/${code}`);
  }
</script>

<div>
  <Form kind="plain" label="Find room" {submit} fields={{ code: /./ }}>
    {#snippet children(errors)}
      <TextField
        label="Have a room code?"
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
        required
        error={errors.code}
        bind:value={typed}
      />
    {/snippet}
  </Form>
</div>

<style>
  div :global(form) {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  div :global(input) {
    font: 700 1.3rem var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  /* Level with the input, which lies below a line of label. */
  div :global(button) {
    height: 46px;
    margin-top: calc(1.4rem + 4px);
  }
</style>
