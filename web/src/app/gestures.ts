/** What a tap or a key does on every screen. */

import { wakeAudio } from '../table/sounds';

export function listenToGestures() {
  // The tap that joins a room may be the last one before the player's turn.
  for (const gesture of ['pointerup', 'click', 'keydown']) {
    addEventListener(gesture, wakeAudio, { capture: true });
  }
  addEventListener('keydown', ignoreHeldEnter, { capture: true });
}

/** Focus moves on after a press, so a held Enter would press one thing after another. */
function ignoreHeldEnter(event: KeyboardEvent) {
  const typing = event.target instanceof HTMLTextAreaElement;
  if (event.key === 'Enter' && event.repeat && !typing) event.preventDefault();
}
