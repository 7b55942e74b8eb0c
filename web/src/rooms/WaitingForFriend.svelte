<!-- Why a clocked room's cards have not been dealt. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<p class="paper" role="status">
  The clock will not start until <b><bdi>{name}</bdi></b> is at the table too.
</p>

<style>
  /* A friend who is only a moment behind needs no mention. */
  p {
    width: fit-content;
    max-width: min(100% - 24px, 36rem);
    margin: 10px auto;
    padding: 8px 14px;
    overflow-wrap: anywhere;
    text-align: center;
    animation: wait 1.5s step-end;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
