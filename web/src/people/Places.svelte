<!-- Where else people are to be found. -->
<script lang="ts">
  import { t } from '../language/words';
  import Face from '../ui/Face.svelte';

  const PLACES = [
    { href: '#/clubs', face: 'teapot', label: 'clubs.title' },
    { href: '#/events', face: 'crown', label: 'event.title' },
    { href: '#/tables', face: 'waving-hand', label: 'home.tables' },
    { href: '#/watch', face: 'popcorn', label: 'watch.title' },
    { href: '#/bots', face: 'robot', label: 'bots.title' },
    { href: '#/leaderboard', face: 'trophy', label: 'leaderboard.title' },
  ] as const;
</script>

<div>
  {#each PLACES as { href, face, label } (href)}
    <a class="slab" {href}><Face name={face} size="32px" /> {t(label)}</a>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 8px;
    margin-bottom: 4px;
  }

  a {
    display: grid;
    flex: 1 1 26%;
    place-content: center;
    justify-items: center;
    gap: 3px;
    padding: 9px 6px 7px;
    font-size: 0.9rem;
    font-weight: 700;
    white-space: nowrap;
  }

  a:hover {
    translate: 0 -2px;
  }
</style>
