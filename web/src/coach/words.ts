/** Moves and the coach's reasons, as the table would say them. */

import type { Schemas } from '../api/types';
import { listOf, listOfCards } from '../language/formats';
import { isKey, type Params, type Phrase, phrase, t, worded } from '../language/words';

type Sentence = Schemas['Sentence'];

const MOST_CARDS_NAMED = 4;

function partsOf(move: string) {
  const [action, card = ''] = move.split(' ');
  return { action, card };
}

/** Beside a knock, "Discard J♣" would read as the same move. */
export const advised = (move: string, insteadOf?: string) =>
  move.startsWith('discard') && insteadOf?.startsWith('knock')
    ? phrase('coach.play_on', partsOf(move))
    : phrase('coach.advice', partsOf(move));

/** Without a name, the move was the reader's own. */
export const played = (move: string, name?: string) =>
  name === undefined
    ? phrase('coach.you_played', partsOf(move))
    : phrase('coach.they_played', { ...partsOf(move), name });

/** The English stands in if the coach is of another release, with no sentences or other ones. */
export function reasoned(given: { reason: string | null; sentences?: Sentence[] }): Phrase {
  const sentences = (given.sentences ?? []).map(sentenceOf);
  if (sentences.length && sentences.every((sentence) => sentence !== null)) {
    return sentences.flatMap((sentence, index) => (index ? [' ', ...sentence] : sentence));
  }
  const parts = (given.reason ?? '').split(/\{(\w\w)\}/);
  return parts.map((part, index) => (index % 2 ? { card: part } : part));
}

function sentenceOf({ key: name, params }: Sentence) {
  const key = `reason.${name}`;
  if (!isKey(key)) return null;
  const values: Params = {};
  for (const [param, value] of Object.entries(params)) {
    values[param] = Array.isArray(value) ? named(value, param === 'all_of' ? 'and' : 'or') : value;
  }
  try {
    return worded(key, values);
  } catch {
    // Another release may fill the same sentence with other parameters.
    return null;
  }
}

function named(cards: string[], joined: 'and' | 'or') {
  const count = cards.length - MOST_CARDS_NAMED;
  if (count <= 1) return listOfCards(cards, joined);
  const others = t('coach.other_cards', { count });
  return listOfCards([...cards.slice(0, MOST_CARDS_NAMED), others], joined).with(-1, others);
}

/** What to ring on the table for a move. */
export function marksFor(move: string) {
  const [action, card] = move.split(' ');
  return [card ?? { draw: 'stock', take: 'pile' }[action]].filter(Boolean);
}

/** Such as "2 hints, 1 undo". Empty for a match played unaided. */
export const aidUsed = ({ hints, undos }: { hints: number; undos: number }) =>
  listOf(
    [
      ...(hints ? [t('coach.hints_used', { count: hints })] : []),
      ...(undos ? [t('coach.undos_used', { count: undos })] : []),
    ],
    'commas',
  );
