/** The service worker that keeps the whole app on the device, and the change to a new version. */

import { on } from 'svelte/events';
import { route } from '../browser/router.svelte';

/** Every tab that is away from the home screen shares this lock. */
const BUSY = `knockwood.busy ${location.pathname}`;

// Missing on plain HTTP, where the server plays every match.
const workers = import.meta.env.PROD ? navigator.serviceWorker : undefined;

export const installation = $state({
  stage: (workers?.controller ? 'ready' : 'none') as 'none' | 'downloading' | 'ready',
});

let registration: ServiceWorkerRegistration | undefined;

export function watchInstallation() {
  if (!workers) return;
  on(workers, 'controllerchange', () => {
    // The old version's files are gone, so this page cannot go on.
    if (installation.stage === 'ready') return location.reload();
    installation.stage = 'ready';
  });
  const busy = $derived(route.path !== '/');
  $effect(() => {
    if (!busy) return;
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    void navigator.locks.request(BUSY, { mode: 'shared' }, () => released).then(takeNewVersion);
    return release;
  });
}

/** Downloads the app, or a newer version of it. After a failure it can be called again. */
export async function install() {
  registration = await workers?.register('sw.js').catch(() => undefined);
  if (!registration) return;
  registration.onupdatefound = follow;
  follow();
  await takeNewVersion();
  // An installed app may stay open for weeks, and the browser checks only as a page loads.
  if (installation.stage === 'ready') await registration.update().catch(() => {});
}

function follow() {
  const arriving = registration?.installing;
  if (!arriving) return;
  if (!registration?.active) installation.stage = 'downloading';
  arriving.onstatechange = () => {
    if (arriving.state === 'installed') void takeNewVersion();
    if (arriving.state === 'redundant' && !workers?.controller) installation.stage = 'none';
  };
}

/** A new version waits until every tab is at the home screen, so it never interrupts a match. */
async function takeNewVersion() {
  await navigator.locks.request(BUSY, { ifAvailable: true }, (free) => {
    if (free) registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
  });
}
