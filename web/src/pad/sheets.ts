/** A sheet is what people entered. Every figure on it comes from the engine. */

import type { Rules, Schemas } from '../api/types';
import { randomId } from '../browser/random-id';

export type Entry = Schemas['PadEntry'];
export type Sums = Schemas['PadSheet'];
export type Names = [string, string];

/** Its id lets two tabs change one sheet, and makes entering it twice the same as once. */
export interface Hand {
  id: string;
  entry: Entry;
}

export interface Setup {
  names: Names;
  rules: Rules;
  firstDealer: number;
}

export const FORMAT = 1;

/** The stored format, which docs/score-pad.md describes. */
export interface Sheet extends Setup {
  format: typeof FORMAT;
  id: string;
  startedAt: number;
  /** The screen that keeps it, if it is for a tournament's pairing. */
  path?: string;
  hands: Hand[];
  /** Of the hand in play, if it was noted. */
  upcard: string | null;
  /** The engine's last answer, and as JSON what it was asked. */
  sums: Sums;
  asked: string;
}

export const newId = () => randomId(8);

export const questionOf = ({ rules, firstDealer, hands }: Setup & Pick<Sheet, 'hands'>) => ({
  rules,
  first_dealer: firstDealer as 0 | 1,
  entries: hands.map(({ entry }) => entry),
});

/** False from a change until the engine has answered for it. */
export const isSummed = (sheet: Sheet) => sheet.asked === JSON.stringify(questionOf(sheet));

/** The hands with one of them corrected or added, or without `entry` removed. */
export function withHand(hands: Hand[], id: string, entry?: Entry) {
  if (!entry) return hands.filter((hand) => hand.id !== id);
  if (!hands.some((hand) => hand.id === id)) return [...hands, { id, entry }];
  return hands.map((hand) => (hand.id === id ? { id, entry } : hand));
}

export const asksUpcard = ({ form }: Sums) => form.asks_rank || form.asks_suit;

/** Where the upcard does not matter, every rank has the same limit. */
export const limitUnder = ({ form }: Sums, upcard?: string | null) =>
  form.knock_limits[upcard?.[0] ?? 'K'];
