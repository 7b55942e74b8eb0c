/** Whether the server answers. `navigator.onLine` cannot say: it is true on any network at all. */

import { on } from 'svelte/events';
import { api } from './client';
import { poll } from './polling';
import { standalone } from './standalone';

const RETRY_MS = 3_000;

export const reachable = $state({ server: !standalone });

/** Every request tells us, and while there is no answer we keep asking. */
export function watchReachability() {
  if (standalone) {
    api.use({ onRequest: () => Promise.reject(new Error('This site has no server.')) });
    return;
  }
  api.use({
    // A proxy or a hotel's network may answer in the server's place, but not in JSON.
    onResponse({ response }) {
      const type = response.headers.get('Content-Type');
      reachable.server = type ? type.includes('json') : response.ok;
    },
    onError({ request }) {
      // A request that its screen called off says nothing about the server.
      if (!request.signal.aborted) reachable.server = false;
    },
  });
  on(window, 'online', probe);
  on(window, 'offline', probe);
  on(document, 'visibilitychange', probe);
  poll(RETRY_MS, async () => {
    if (!reachable.server) await probe();
  });
}

async function probe() {
  if (document.hidden) return;
  await api.GET('/api/v1/catalogue').catch(() => {});
}
