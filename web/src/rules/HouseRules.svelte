<script lang="ts">
  import type { Catalogue, Rules } from '../api/types';
  import Choice from '../ui/Choice.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Switch from '../ui/Switch.svelte';

  type Named<T> = { [Name in keyof Rules]: Rules[Name] extends T ? Name : never }[keyof Rules];

  let { ranges, rules = $bindable() }: { ranges: Catalogue['ranges']; rules: Rules } = $props();
</script>

{#snippet amount(name: Named<number>, label: string, step: number)}
  <NumberField
    {label}
    {step}
    min={ranges[name][0]}
    max={ranges[name][1]}
    bind:value={rules[name]}
  />
{/snippet}

{#snippet option(name: Named<boolean>, label: string, hint: string)}
  <Switch {label} {hint} bind:checked={rules[name]} />
{/snippet}

<div>
  {@render amount('target', 'Play to', 25)}
  {#if !rules.oklahoma}
    {@render amount('knock_limit', 'Knock limit', 1)}
  {/if}
  {@render amount('gin_bonus', 'Gin bonus', 5)}
  {@render amount('undercut_bonus', 'Undercut bonus', 5)}
  {@render amount('game_bonus', 'Game bonus', 25)}
  {@render amount('box_bonus', 'Box bonus', 5)}
  {@render option('shutout_doubles', 'Shutout doubles', 'If the loser scored nothing')}
  {@render option('tie_is_undercut', 'A tie is an undercut', 'Otherwise the knocker wins, for 0')}
  {@render option('oklahoma', 'Oklahoma limit', 'The first upcard sets the knock limit')}
  {@render option('ace_means_gin', 'An ace means gin', 'No knocking after an ace upcard')}
  {@render option('spades_double', 'Spades double', 'A spade upcard doubles the hand')}
  {@render option('big_gin', 'Big gin', 'Eleven melded cards end the hand')}
  {#if rules.big_gin}
    {@render amount('big_gin_bonus', 'Big gin bonus', 1)}
  {/if}
  {@render option('fiftieth_card', 'Fiftieth card', 'The last discard may be taken to knock')}
  {@render option('open_pile', 'Open pile', 'Players may look through the discards')}
  <Choice
    label="Next dealer"
    bind:value={rules.next_dealer}
    options={[
      { value: 'alternate', label: 'Take turns' },
      { value: 'loser', label: 'The loser' },
    ]}
  />
</div>

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
