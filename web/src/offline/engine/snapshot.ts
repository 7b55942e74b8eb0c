/** The interpreter's memory after a start, kept in the named cache. Without it, starts are slower. */

import type { Bundle } from './protocol';

/** Every one of these addresses has a hash of its content, so another build has another key. */
function keyOf({ files }: Bundle) {
  const names = Object.values(files).map(({ url }) => url.split('/').at(-1));
  return `${location.href}?${names}`;
}

export async function keptSnapshot(cache: string, bundle: Bundle) {
  try {
    return await (await caches.match(keyOf(bundle), { cacheName: cache }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(cache: string, bundle: Bundle, take: () => Uint8Array) {
  try {
    const snapshot = new Response(take() as Uint8Array<ArrayBuffer>);
    await caches.delete(cache);
    await (await caches.open(cache)).put(keyOf(bundle), snapshot);
  } catch (error) {
    console.warn('The engine’s snapshot was not kept:', error);
  }
}
