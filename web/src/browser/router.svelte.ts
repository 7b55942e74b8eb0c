/** Routes live in the hash, so that the app works as static files under any path. */

import type { Component } from 'svelte';
import { currentEntry, pathInHash, replaceScreen } from './history';

export { rewrite } from './history';

// biome-ignore lint/suspicious/noExplicitAny: a screen's props are its own route's parameters.
type Screen = Component<any>;
export type Routes = Record<string, () => Promise<{ default: Screen }>>;

/** `cameFrom` is missing on a screen that the player opened by its address. */
export const route = $state({ path: pathInHash(), cameFrom: currentEntry().trail.at(-1) });

let shown = currentEntry().visit;

addEventListener('hashchange', () => {
  const { visit, trail } = currentEntry();
  if (visit === shown) return;
  shown = visit;
  route.path = pathInHash();
  route.cameFrom = trail.at(-1);
  scrollTo(0, 0);
});

/** With `replace`, the Back button skips the screen that is being left. */
export function go(path: string, { replace = false } = {}) {
  if (replace) replaceScreen(path);
  else location.hash = path;
}

/** A `go` for after a wait. It does nothing if the player has left this screen meanwhile. */
export function goFromHere(): typeof go {
  const here = route.path;
  return (path, options) => {
    if (route.path === here) go(path, options);
  };
}

/** A link to the screen that the player came from, or to `above` if there was none. */
export function backLink(above: string) {
  if (route.cameFrom) return { href: `#${route.cameFrom}` };
  // In place of this screen, or that one's Back would lead here again.
  const onclick = (event: MouseEvent) => {
    event.preventDefault();
    go(above.slice(1), { replace: true });
  };
  return { href: above, onclick };
}

/** The first route that fits `path`. Each `:name` in it becomes a prop of the screen. */
export function findRoute(routes: Routes, path: string) {
  for (const [pattern, load] of Object.entries(routes)) {
    const found = path.match(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`);
    if (found) return { load, props: { ...found.groups } };
  }
  return null;
}
