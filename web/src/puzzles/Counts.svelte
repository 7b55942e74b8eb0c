<!-- A few figures side by side, each over its name. -->
<script lang="ts">
  const { figures }: { figures: [name: string, figure: string][] } = $props();
</script>

<dl>
  {#each figures as [name, figure]}
    <div>
      <dt>{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  div {
    display: flex;
    flex: 1 1 5rem;
    flex-direction: column-reverse;
    justify-content: start;
    padding: 10px 6px;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    text-align: center;
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.85rem;
    line-height: 1.15;
  }

  dd {
    font: 700 1.5rem / 1.3 var(--display);
  }
</style>
