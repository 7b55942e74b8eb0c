import { answer, api, once } from './client';
import type { Player } from './types';

/** Who is playing. Null until the server has said. */
export const session = $state<{ me: Player | null }>({ me: null });

/** Await this before any request that needs a player. A newcomer becomes a guest. */
export const openSession = once(async () => {
  session.me = await answer(api.POST('/api/v1/session'));
});

/** The player as they are now, after any signing in or out. */
export async function currentPlayer(): Promise<Player> {
  await openSession();
  return session.me as Player;
}
