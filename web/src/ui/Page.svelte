<!-- The frame of every screen but home and the table: a wooden bar over a column on felt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pageTitle } from '../api/site.svelte';
  import { backLink } from '../browser/router.svelte';
  import { t } from '../language/words';
  import Button from './Button.svelte';
  import { isTopScreen } from './tabs';

  interface Props {
    title: string;
    /** Where Back leads if the player came from no other screen. */
    back?: string;
    /** For a form, which reads badly at full width. */
    narrow?: boolean;
    /** For two columns, where there is room. */
    wide?: boolean;
    /** Controls at the end of the bar. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, back = '#/', narrow = false, wide = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{pageTitle(title)}</title></svelte:head>

<div class={['page felt', { narrow, wide }]}>
  <header class="wood">
    <div class="bar">
      {#if !isTopScreen()}
        <Button icon="back" {...backLink(back)} aria-label={t('common.back')} />
      {/if}
      <h1>{title}</h1>
      {@render actions?.()}
    </div>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    min-height: var(--screen-height);
  }

  /* So that a field which takes the focus is not left under the bar, with its label. */
  :global(:root):has(.page) {
    scroll-padding-top: calc(var(--target) + 4rem);
  }

  header {
    position: sticky;
    top: 0;
    z-index: 5;
    padding-top: env(safe-area-inset-top);
    border-bottom: 2px solid var(--brass-dark);
    box-shadow: 0 4px 14px rgb(0 0 0 / 0.45);
  }

  .bar,
  main {
    max-width: 44rem;
    margin: 0 auto;
  }

  .narrow :is(.bar, main) {
    max-width: 32rem;
  }

  .wide :is(.bar, main) {
    max-width: 68rem;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: calc(var(--target) + 16px);
    padding: 8px 12px;
  }

  h1 {
    flex: 1;
    min-width: 0;
    font-size: min(1.45rem, 7.5vmin);
    overflow-wrap: break-word;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding: 20px 12px 40px;
  }
</style>
