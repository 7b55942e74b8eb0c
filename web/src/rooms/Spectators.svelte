<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  const { count }: { count: number } = $props();
</script>

<p><Icon name="eye" /> {count} <span class="spoken">watching</span></p>

<style>
  p {
    position: absolute;
    top: clamp(2px, 3vh - 10px, 14px);
    right: 12px;
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 1px 9px;
    border-radius: 14px;
    background: var(--shade);
    font-size: 0.85em;
    font-weight: 700;
  }
</style>
