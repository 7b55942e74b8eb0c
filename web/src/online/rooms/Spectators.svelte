<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  const { count }: { count: number } = $props();
</script>

<p role="status">
  {#if count}
    <Icon name="eye" />
    {count} <span class="spoken">watching</span>
  {/if}
</p>

<style>
  p:has(span) {
    position: absolute;
    top: 10px;
    right: 12px;
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 2px 9px;
    border-radius: 14px;
    background: var(--shade);
    font-size: 0.85em;
    font-weight: 700;
  }
</style>
