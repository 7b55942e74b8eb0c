/** Dresses the page in the player's felt, card back and card faces. */

import { untrack } from 'svelte';
import { reachable } from '../api/reachability.svelte';
import { session } from '../api/session.svelte';
import { route } from '../browser/router.svelte';
import { belongings, refreshBelongings, storeBelongings } from '../coins/belongings.svelte';

// Each item's theme is a few properties. A picture is fetched only once something shows it.
import.meta.glob('./art/*/theme.css', { eager: true });

/** Call this as the app's root component starts. */
export function wearOutfit() {
  const player = $derived(session.me?.id);
  const atHome = $derived(route.path === '/');

  $effect.pre(() => {
    storeBelongings();
    const { felt = '', back = '', face = '' } = belongings()?.outfit ?? {};
    Object.assign(document.documentElement.dataset, { felt, back, face });
  });

  // Again on coming home, since a match or another device may have changed them.
  $effect(() => {
    void atHome;
    if (player && reachable.server) untrack(refreshBelongings);
  });
}
