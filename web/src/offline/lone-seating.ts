/** The seating of a table that no server keeps: a replay, a puzzle or a position. */

import { PRACTICE } from '../api/kinds';
import { session } from '../api/session.svelte';
import type { Seated, Seating } from '../api/types';
import { t } from '../language/words';
import { lastPlayer } from './saves/record';

export const seatingOf = (players: Seating['players']): Seating => ({
  type: 'seating',
  ...PRACTICE,
  room: null,
  spectators: 0,
  stake: 0,
  players,
  pace: 'none',
});

/** The player, across from nobody in particular. */
export function loneSeating() {
  const me = session.me ?? lastPlayer();
  return seatingOf([
    seated(t('common.you'), me?.avatar ?? 'bust-in-silhouette'),
    seated(t('puzzles.opponent'), 'disguised-face'),
  ]);
}

const seated = (name: string, avatar: string): Seated => ({
  name,
  avatar,
  provisional: false,
  connected: true,
});
