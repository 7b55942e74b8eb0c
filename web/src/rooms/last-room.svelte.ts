import { onPlayerLeft } from '../api/session.svelte';
import { recall, remember } from '../browser/storage';

const FOLLOWED_FOR_MS = 60 * 60_000;

let last = $state.raw(recall<{ code: string; at: number }>('lastRoom'));

/** The room where the player has just waited or played, whose news follows them around the app. */
export const lastRoom = {
  get code() {
    return last && Date.now() - last.at < FOLLOWED_FOR_MS ? last.code : null;
  },
  set code(code) {
    last = code ? { code, at: Date.now() } : null;
    remember('lastRoom', last);
  },
};

onPlayerLeft(() => (lastRoom.code = null));
