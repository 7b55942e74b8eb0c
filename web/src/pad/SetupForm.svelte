<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError } from '../api/client';
  import type { Catalogue } from '../api/types';
  import { goFromHere } from '../browser/router.svelte';
  import { t } from '../language/words';
  import RulesEditor from '../rules/RulesEditor.svelte';
  import Choice from '../ui/Choice.svelte';
  import Form from '../ui/Form.svelte';
  import Hint from '../ui/Hint.svelte';
  import TextField from '../ui/TextField.svelte';
  import { LONGEST_NAME, personOf, tidied } from './names';
  import { type Names, newId, type Setup, type Sheet } from './sheets';
  import { startSheet } from './start';
  import { changeSheet } from './store';

  interface Props {
    catalogue: Catalogue;
    sheets: Sheet[];
    /** The sheet to start from, or if `editing` to change. */
    model?: Sheet;
    editing: boolean;
  }

  const { catalogue, sheets, model, editing }: Props = $props();
  const goOn = goFromHere();
  const list = $props.id();

  const FIELDS = ['first', 'second'] as const;

  const id = untrack(() => (editing && model ? model.id : newId()));
  const setup: Setup = $state(
    untrack(() => ({
      names: [...(model?.names ?? ['', ''])] as Names,
      rules: { ...catalogue.presets.standard, ...(model ?? sheets[0])?.rules },
      firstDealer: model?.firstDealer ?? 0,
    })),
  );

  const known = $derived(
    new Map(sheets.flatMap(({ names }) => names.map((name) => [personOf(name), name] as const))),
  );
  const dealers = $derived(
    setup.names.map((name, seat) => ({
      value: seat,
      label: tidied(name) || t(`pad.player.${FIELDS[seat]}`),
    })),
  );

  function checked(names: Names) {
    for (const [seat, name] of names.entries()) {
      const refusal = (message: string) => new ApiError({ code: FIELDS[seat], message });
      if (!name) throw refusal(t('pad.name_missing'));
      if ([...name].length > LONGEST_NAME)
        throw refusal(t('pad.name_long', { most: LONGEST_NAME }));
      if (seat && personOf(name) === personOf(names[0])) throw refusal(t('pad.names_alike'));
    }
    return names;
  }

  async function submit() {
    const names = checked(setup.names.map(tidied) as Names);
    const chosen = { ...$state.snapshot(setup), names };
    if (editing && model) {
      // The sheet's screen works it out again.
      await changeSheet(model, () => chosen);
    } else {
      await startSheet(id, chosen);
    }
    goOn(`/pad/${id}`, { replace: true });
  }
</script>

<Form
  pinned
  label={t(editing ? 'common.save' : 'pad.start')}
  {submit}
  fields={{ first: /^first$/, second: /^second$/ }}
>
  {#snippet children(errors)}
    {#each FIELDS as field, seat}
      <TextField
        label={t(`pad.player.${field}`)}
        error={errors[field]}
        {list}
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        bind:value={setup.names[seat]}
      />
    {/each}
    <datalist id={list}>
      {#each known.values() as name}
        <option value={name}></option>
      {/each}
    </datalist>
    <Choice label={t('pad.first_dealer')} options={dealers} bind:value={setup.firstDealer} />
    <RulesEditor {catalogue} bind:rules={setup.rules} />
    {#if editing}
      <Hint>{t('pad.setup_hint')}</Hint>
    {/if}
  {/snippet}
</Form>
