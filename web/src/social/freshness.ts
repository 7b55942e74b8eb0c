import { createSubscriber } from 'svelte/reactivity';
import { onNews, type Topic } from '../api/news.svelte';
import { pause } from '../api/polling';

/**
 * An effect that calls `follow`, as `Loaded` does, runs again on news of the topic or `outdate`.
 * News is heeded at most once in `restMs`, so that a busy site does not keep a list jumping.
 */
export function freshness(topic: Topic, restMs: number) {
  let rerun = () => {};
  const follow = createSubscriber((update) => {
    rerun = update;
    return onNews(topic, () => {
      update();
      return pause(restMs);
    });
  });
  return { follow, outdate: () => rerun() };
}
