<!-- "Knock!" or "Gin!", with rings spreading from it like knuckles on wood. -->
<script lang="ts">
  const { word, near }: { word: string; near: boolean } = $props();
</script>

<p class={{ near }}>{word}</p>

<style>
  p {
    position: absolute;
    top: 24%;
    left: 50%;
    padding: 0.15em 0.7em;
    border-radius: 1em;
    background: linear-gradient(var(--brass-light), var(--brass)) var(--brass);
    box-shadow:
      0 4px 0 var(--brass-dark),
      var(--lift);
    color: var(--on-brass);
    font: 800 clamp(2.2rem, 8vmin, 4rem) / 1.2 var(--display);
    white-space: nowrap;
    translate: -50% -50%;
    rotate: -4deg;
    animation: call 380ms var(--spring);
  }

  .near {
    top: 62%;
  }

  p::before,
  p::after {
    position: absolute;
    inset: 0;
    border: 3px solid var(--brass-light);
    border-radius: inherit;
    opacity: 0;
    content: "";
    animation: ring 700ms ease-out;
  }

  p::after {
    animation-delay: 170ms;
  }

  @keyframes call {
    from {
      scale: 0.3;
    }
  }

  @keyframes ring {
    from {
      opacity: 1;
    }

    to {
      scale: 1.6 2.2;
    }
  }
</style>
