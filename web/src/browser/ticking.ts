import { createSubscriber } from 'svelte/reactivity';

/** The time, which has whatever reads it drawn again every so often. */
export function ticking(everyMs: number, clock: { now(): number } = Date) {
  const subscribe = createSubscriber((update) => {
    const timer = setInterval(update, everyMs);
    return () => clearInterval(timer);
  });
  return () => {
    subscribe();
    return clock.now();
  };
}
