<!-- A list that turns its own pages. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { t } from '../../language/words';

  interface Props {
    title: string;
    rows: Row[];
    now: number;
    line: Snippet<[row: Row, index: number]>;
  }

  const { title, rows, now, line }: Props = $props();

  const ROWS = { least: 10, most: 14 };
  const PAGE_MS = 10_000;

  const pages = $derived(Math.max(1, Math.ceil(rows.length / ROWS.most)));
  // Evenly, so that no page holds one lonely row.
  const each = $derived(Math.max(ROWS.least, Math.ceil(rows.length / pages)));
  const page = $derived(Math.floor(now / PAGE_MS) % pages);
</script>

<section class="paper">
  <div>
    <h2>{title}</h2>
    {#if pages > 1}
      <small>{t('event.wall.page', { page: page + 1, pages })}</small>
    {/if}
  </div>
  <ul aria-label={title} style:--rows={each}>
    {#each rows.slice(page * each, (page + 1) * each) as row, index}
      <li>{@render line(row, page * each + index)}</li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.4em 0.7em;
  }

  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding-bottom: 0.2em;
    color: var(--ink-soft);
  }

  h2 {
    font-size: 1em;
  }

  ul {
    display: grid;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / minmax(0, 1fr);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    border-top: 1px solid var(--line);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    white-space: nowrap;
  }

  li > :global(.name) {
    flex: 1;
    min-width: 0;
  }

  li :global(.name span span) {
    font-size: 0.55em;
  }
</style>
