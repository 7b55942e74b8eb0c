<!-- The name, under a fan of cards that opens from behind the mark. -->
<script lang="ts">
  import { siteName } from '../api/site.svelte';
  import { t } from '../language/words';
  import Card from '../ui/Card.svelte';
  import logo from '../ui/logo.svg';

  // One court card only, since each picture counts against what Home may download.
  const FAN = ['7C', '7D', '7S', '8H', '9H', 'TH', 'JH'];

  // Ten letters fill a line. A longer name shrinks, and then wraps.
  const fit = $derived(Math.min(1, Math.max(0.55, 10 / siteName().length)));
</script>

<div class="masthead">
  <div class="fan" aria-hidden="true">
    {#each FAN as card, index}
      <div class="card" style:rotate="{(index - 3) * 15}deg"><Card {card} /></div>
    {/each}
    <img src={logo} alt="">
  </div>
  <h1 dir="auto" style:--fit={fit}>{siteName()}</h1>
  <p>{t('home.game')}</p>
</div>

<style>
  .masthead {
    container-type: inline-size;
    text-align: center;
  }

  .fan {
    --width: clamp(28px, 20vh - 92px - var(--fan-yields, 0px), 25cqw);
    position: relative;
    height: calc(var(--width) * 1.98);
  }

  .card {
    position: absolute;
    top: 0;
    left: calc(50% - var(--width) / 2);
    width: var(--width);
    transform-origin: 50% 125%;
    animation: open 900ms var(--glide);
  }

  img {
    position: absolute;
    bottom: 0;
    left: 50%;
    width: calc(var(--width) * 0.98);
    filter: drop-shadow(0 4px 5px rgb(0 0 0 / 0.5));
    translate: -50%;
  }

  h1 {
    font-size: min(15.5cqw * var(--fit), 5.8vh);
    font-weight: 800;
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
    text-shadow:
      0 0.04em 0 var(--brass-dark),
      0 0.12em 0.2em rgb(0 0 0 / 0.45);
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    color: var(--brass-light);
    font-size: clamp(0.8rem, 3.8cqw, 1.15rem);
    font-weight: 700;
    letter-spacing: 0.28em;
    text-transform: uppercase;
    white-space: nowrap;
  }

  p::before,
  p::after {
    width: 2.6em;
    border-top: 1px solid;
    content: "";
  }

  @media (min-width: 640px) and (orientation: landscape) {
    .fan {
      --width: min(29cqw, 20vh);
    }

    h1 {
      font-size: min(16cqw * var(--fit), 13vh);
    }
  }

  @keyframes open {
    from {
      rotate: 0deg;
    }
  }
</style>
