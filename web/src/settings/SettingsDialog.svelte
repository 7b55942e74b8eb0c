<script lang="ts">
  import Card from '../ui/Card.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import { settings } from './settings.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <div class="sample felt" aria-hidden="true">
    {#each ['AS', 'QH', '7C', 'TD'] as card}
      <Card {card} />
    {/each}
  </div>
  <div>
    <Switch label="Large cards" bind:checked={settings.largeCards} />
    <Switch label="Four-colour deck" bind:checked={settings.fourColour} />
  </div>
  <Choice
    label="Lighting"
    bind:value={settings.theme}
    options={[
      { value: 'auto', label: 'Automatic' },
      { value: 'light', label: 'Light' },
      { value: 'dark', label: 'Dark' },
    ]}
  />
  <Choice
    label="Game speed"
    bind:value={settings.speed}
    options={[
      { value: 'relaxed', label: 'Relaxed' },
      { value: 'normal', label: 'Normal' },
      { value: 'fast', label: 'Fast' },
    ]}
  />
  <div>
    <Switch label="Reduce motion" bind:checked={settings.reducedMotion} />
    <Switch label="Sounds" bind:checked={settings.sound} />
    {#if 'vibrate' in navigator}
      <Switch label="Vibration" bind:checked={settings.vibration} />
    {/if}
    <Switch label="Show my turn in the tab" bind:checked={settings.tabSign} />
  </div>
</Dialog>

<style>
  .sample {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 64px));
    justify-content: center;
    gap: 8px;
    padding: 12px;
    border-radius: var(--radius);
    box-shadow: inset 0 2px 8px rgb(0 0 0 / 0.4);
  }
</style>
