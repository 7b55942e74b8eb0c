/** What the app does in the background to be ready for life without a connection. */

import { untrack } from 'svelte';
import { pause } from '../api/polling';
import { reachable, watchReachability } from '../api/reachability.svelte';
import { openSession, session } from '../api/session.svelte';
import { standalone } from '../api/standalone';
import { route } from '../browser/router.svelte';
import { hasEngine } from '../offline/availability';
import { engine, startEngine, wakeEngine } from '../offline/engine/engine.svelte';
import { install, installation, watchInstallation } from '../offline/installation.svelte';
import { updateRecord, uploadFinished } from '../offline/saves/uploads';
import { sendAnswers } from '../puzzles/answers.svelte';

const HEAD_START_MS = 150;

const loaded = new Promise((resolve) => addEventListener('load', resolve));

/** Await this before the first screen is drawn, and the engine starts during that and not after. */
export async function giveEngineHeadStart() {
  if (route.path !== '/' || installation.stage !== 'ready') return;
  await Promise.race([wakeEngine(), pause(HEAD_START_MS)]);
}

/** Call this as the app's root component starts, before any screen makes a request. */
export function prepareForOffline() {
  watchReachability();
  watchInstallation();
  const atHome = $derived(route.path === '/');

  $effect(() => {
    if (!atHome || !hasEngine()) return;
    if (engine.stage === 'idle') untrack(startEngine);
    // The table loads meanwhile. If it cannot, the screen that needs it will say so.
    import('../practice/DeviceMatchScreen.svelte').catch(() => {});
  });

  $effect(() => {
    // The download must not slow the first screen, nor the engine that a visitor is waiting for.
    const free = standalone ? engine.stage === 'started' : reachable.server;
    if (free && (atHome || untrack(() => installation.stage === 'none'))) void loaded.then(install);
  });

  $effect(() => {
    if (!reachable.server) return;
    if (session.me) void Promise.all([uploadFinished(), sendAnswers()]);
    else openSession().catch(() => {});
  });

  $effect(() => {
    // The server may have played a match too: the first one, or one on another device.
    if (atHome && reachable.server && session.me && hasEngine()) updateRecord();
  });
}
