<!-- Names and their values, on paper. -->
<script lang="ts">
  const { facts }: { facts: { name: string; value: string }[] } = $props();
</script>

<dl>
  {#each facts as { name, value }}
    <div>
      <dt>{name}</dt>
      <dd><bdi>{value}</bdi></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 0 28px;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    padding: 8px 0;
    border-bottom: 1px solid var(--line);
  }

  dd {
    margin: 0 0 0 auto;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
