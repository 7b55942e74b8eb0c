<!-- The room is looked up before leaving, so that a slip can be corrected in place. -->
<script lang="ts">
  import { ApiError } from '../api/client';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Form from '../ui/Form.svelte';
  import TextField from '../ui/TextField.svelte';
  import { codeIn, codesIn } from './codes';
  import { findRoom } from './room.svelte';

  const goOn = goFromHere();

  let typed = $state('');

  // A sentence can be read more than one way, and each wrong code counts toward a limit.
  const MOST_TRIED = 3;

  async function submit() {
    let finding = findRoom(codeIn(typed));
    for (const other of codesIn(typed).slice(1, MOST_TRIED)) {
      finding = finding.catch((error) => {
        if (error instanceof ApiError && error.code === 'room.not_found') return findRoom(other);
        throw error;
      });
    }
    goOn(`/room/${(await finding).code}`);
  }
</script>

<div>
  <Form kind="plain" label={t('room.find')} {submit} fields={{ code: /./ }}>
    {#snippet children(errors)}
      <TextField
        label={t('room.have_code')}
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
