/** Tells every tab, this one included, that the practice record has changed. */

import { createSubscriber } from 'svelte/reactivity';

const CHANNEL = 'knockwood.record';

const everyTab = new BroadcastChannel(CHANNEL);

export const recordChanged = () => everyTab.postMessage(null);

/** An effect that calls this runs again after each change. */
export const followRecord = createSubscriber((update) => {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = update;
  return () => channel.close();
});
