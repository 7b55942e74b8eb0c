import { on } from 'svelte/events';

const IDLE_MS = 120_000;

/** Whether someone is at this page: it is on show, and was opened or touched lately. */
export const attention = $state({ here: false });

let timer: ReturnType<typeof setTimeout> | undefined;

function notice() {
  attention.here = !document.hidden;
  clearTimeout(timer);
  timer = setTimeout(() => (attention.here = false), IDLE_MS);
}

for (const type of ['click', 'keydown', 'visibilitychange']) {
  on(document, type, notice, { capture: true });
}
notice();
