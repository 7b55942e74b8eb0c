/** A match's score so far, whether it is played at the table or with real cards. */

import type { Snippet } from 'svelte';
import type { Schemas, Update } from '../api/types';
import { listOf } from '../language/formats';
import { t } from '../language/words';

export type Standing = Pick<Update, 'rules' | 'scores' | 'sheet' | 'hollywood' | 'result'>;
export type Hollywood = Schemas['HollywoodSheet'];
type Game = Schemas['HollywoodGame'];

/** Whose score it is. */
export interface Sides {
  /** By seat. */
  names: string[];
  /** The order to show them in. */
  seats?: number[];
}

/** Draws the heading of a hand's row, in place of its plain label. */
export type HandHeading = Snippet<[index: number, label: string]>;

/** In place of the rows. A puzzle or a typed position has a score, but no earlier hands. */
export const whyNoHands = ({ scores }: Standing) =>
  t(scores.some(Boolean) ? 'score.hands_unknown' : 'score.no_hands');

/** Hands count from 1. */
export const entryOf = (game: Game, hand?: number) =>
  game.entries.find((entry) => entry.hand === hand);

/** Each seat's running points in a game, once this hand was entered. */
export const scoresAfter = ({ entries }: Game, hand: number) =>
  [0, 1].map(
    (seat) => entries.findLast((one) => one.seat === seat && one.hand <= hand)?.score ?? 0,
  );

/** Such as "Entered in games 1 and 2." and "That wins game 1." A void hand gives neither. */
export function whereItWent({ games }: Hollywood, hand: number) {
  const entries = games.map((game) => entryOf(game, hand));
  const entered = entries.flatMap((entry, index) => (entry ? [`${index + 1}`] : []));
  const closed = entries.flatMap((entry, index) => (entry?.closes ? [`${index + 1}`] : []));
  const listed = (numbers: string[]) => ({ count: numbers.length, games: listOf(numbers) });
  return [
    entered.length > closed.length && t('hollywood.entered', listed(entered)),
    closed.length > 0 && t('hollywood.wins', listed(closed)),
  ].filter((sentence) => sentence !== false);
}
