/** Routes live in the hash, so that the app works as static files under any path. */

import type { Component } from 'svelte';

// biome-ignore lint/suspicious/noExplicitAny: a screen's props are its own route's parameters.
export type Screen = Component<any>;
export type Routes = Record<string, () => Promise<{ default: Screen }>>;

const pathInHash = () => location.hash.slice(1) || '/';

export const route = $state({ path: pathInHash() });

addEventListener('hashchange', () => {
  route.path = pathInHash();
  scrollTo(0, 0);
});

/** With `replace`, the Back button skips the screen that is being left. */
export function go(path: string, { replace = false } = {}) {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** The first route that fits `path`. Each `:name` in it becomes a prop of the screen. */
export function findRoute(routes: Routes, path: string) {
  for (const [pattern, load] of Object.entries(routes)) {
    const found = path.match(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`);
    if (found) return { load, props: { ...found.groups } };
  }
  return null;
}

/** Changes the address and not the screen, so that a reload or the Back button returns here. */
export function rewrite(link: string) {
  try {
    history.replaceState(null, '', link);
  } catch {
    // Safari allows only so many in a short time.
  }
}
