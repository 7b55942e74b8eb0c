<!-- A shower of suit signs for the winner. -->
<script lang="ts">
  import { SIGNS } from '../../ui/pips';

  const COLOURS = ['var(--brass)', '#e2584d', '#4f8fd6'];
  const signs = Object.values(SIGNS);
</script>

<div aria-hidden="true">
  {#each { length: 36 }, index}
    <svg
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      style:left="{(index * 37) % 100}%"
      style:fill={COLOURS[index % COLOURS.length]}
      style:animation-delay="{Math.random() * 1.6}s"
      style:--spin="{Math.random() * 900 - 450}deg"
    >
      <path d={signs[index % signs.length]} />
    </svg>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 1;
    overflow: hidden;
    pointer-events: none;
  }

  svg {
    position: absolute;
    top: -30px;
    width: 22px;
    animation: fall 2.4s ease-in;
  }

  @keyframes fall {
    to {
      translate: 0 105vh;
      rotate: var(--spin);
    }
  }
</style>
