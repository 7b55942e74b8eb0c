/** The player's coins and items. The device keeps a copy, so that their outfit shows offline. */

import { answer, api } from '../api/client';
import { currentPlayer, session } from '../api/session.svelte';
import type { Schemas } from '../api/types';
import { recall, remember } from '../browser/storage';

export type Belongings = Schemas['Belongings'];
type Kept = Belongings & { player: string };

let kept = $state.raw(recall<Kept>('belongings'));
let asked = 0;
let answered = 0;

/** Null until the server has first said. What another player left on this device does not count. */
export const belongings = () => (session.me && session.me.id !== kept?.player ? null : kept);

export const loadBelongings = () => keep(() => answer(api.GET('/api/v1/me/items')));

/** For when the copy will do if the server is away. */
export const refreshBelongings = () => void loadBelongings().catch(() => {});

export const buy = (item_id: string) =>
  keep(() => answer(api.PUT('/api/v1/me/items/{item_id}', { params: { path: { item_id } } })));

export const equip = (item_id: string) =>
  keep(() => answer(api.PUT('/api/v1/me/outfit/{item_id}', { params: { path: { item_id } } })));

async function keep(ask: () => Promise<Belongings>) {
  const player = (await currentPlayer()).id;
  const turn = ++asked;
  const fresh = await ask();
  // A slow answer must not undo a later one.
  if (turn > answered) {
    answered = turn;
    kept = { ...fresh, player };
  }
  return fresh;
}

/** Keeps the device's copy. Run it as an effect. */
export const storeBelongings = () => remember('belongings', belongings());
