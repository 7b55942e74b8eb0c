import { on } from 'svelte/events';
import { queue } from '../browser/queue';
import { recall, remember } from '../browser/storage';
import { ApiError, answer, api, once } from './client';
import { site } from './site.svelte';
import type { Player } from './types';

/** Who last played in this browser, in any tab. */
type Known = Pick<Player, 'id' | 'guest'>;

const SIGNED_OUT = { code: 'session.missing', message: 'You are signed out. Sign in to continue.' };

export const session = $state({
  /** Who is playing. Null until the server has said, and while signed out. */
  me: null as Player | null,
  /** The session was ended from elsewhere, and the player has yet to say what to do about it. */
  signedOut: false,
});

const known = () => recall<Known>('player');
const leaving = new Set<(former: Known) => void>();
const inTurn = queue();

/** Who is playing, or with no connection who last did. */
export const playerId = () => (session.me ?? known())?.id ?? null;

/** `forget` is called whenever this browser stops being the player that it was. */
export const onPlayerLeft = (forget: (former: Known) => void) => void leaving.add(forget);

function become(player: Player | null) {
  const former = session.signedOut ? null : (session.me ?? known());
  Object.assign(session, { me: player, signedOut: !player });
  if (player) remember('player', { id: player.id, guest: player.guest });
  if (former && former.id !== player?.id) for (const forget of leaving) forget(former);
}

/** Makes a request that says who is playing. One at a time, or a late cookie could undo another. */
export const changePlayer = (request: () => Promise<Player | null>) =>
  inTurn(() => request().then(become));

export function whoIsPlaying(new_guest: boolean) {
  const query = new_guest ? {} : { new_guest };
  return answer(api.POST('/api/v1/session', { params: { query } })).catch((error) => {
    const code = error instanceof ApiError && error.code;
    if (code === 'site.by_invitation') site.by_invitation = true;
    else if (code !== SIGNED_OUT.code) throw error;
    return null;
  });
}

// Someone who had an account here is never made a guest without being asked.
const arrive = once(() => changePlayer(() => whoIsPlaying(known()?.guest ?? true)));

/** Await this before any request that needs a player. A newcomer becomes a guest. */
export async function openSession() {
  await arrive();
  if (session.signedOut) throw new ApiError(SIGNED_OUT);
}

/** The player as they are now, after any signing in or out. */
export async function currentPlayer(): Promise<Player> {
  await openSession();
  return session.me as Player;
}

let checking = false;

/** Asks who is playing now, for when there is cause to think that it has changed. */
export async function checkSession() {
  if (checking || !(session.me || session.signedOut)) return;
  checking = true;
  await changePlayer(() => whoIsPlaying(false)).catch(() => {});
  checking = false;
}

api.use({
  onResponse({ response, schemaPath }) {
    const unknown = response.status === 401 || response.headers.has('Signed-Out');
    // A refusal may be of a cookie that has since been replaced, so it is only cause to ask.
    if (unknown && session.me && schemaPath !== '/api/v1/session') void checkSession();
  },
});
on(window, 'storage', ({ key }) => key === 'knockwood.player' && checkSession());
on(document, 'visibilitychange', () => !document.hidden && checkSession());
