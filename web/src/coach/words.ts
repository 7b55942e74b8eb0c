/** Moves and the coach's reasons, as the table would say them. */

import type { Phrase } from '../table/words';

const ADVISED: Record<string, string> = {
  pass: 'Pass',
  draw: 'Draw from the stock',
  take: 'Take the discard',
  discard: 'Discard ',
  knock: 'Knock, discarding ',
  'big-gin': 'Go big gin',
};
const PLAYED: Record<string, string> = {
  pass: 'passed',
  draw: 'drew from the stock',
  take: 'took the discard',
  discard: 'discarded ',
  knock: 'knocked, discarding ',
  'big-gin': 'went big gin',
};

function moveIn(words: Record<string, string>, move: string): Phrase {
  const [action, card] = move.split(' ');
  return card ? [words[action], { card }] : [words[action]];
}

export const advised = (move: string) => moveIn(ADVISED, move);
export const played = (move: string) => moveIn(PLAYED, move);

/** The coach writes a card in braces. */
export const reasoned = (text: string): Phrase =>
  text.split(/\{(\w\w)\}/).map((part, index) => (index % 2 ? { card: part } : part));

/** What to ring on the table for a move. */
export function marksFor(move: string) {
  const [action, card] = move.split(' ');
  return [card ?? { draw: 'stock', take: 'pile' }[action]].filter(Boolean);
}

/** Such as "2 hints, 1 undo". Empty for a match played unaided. */
export const aidUsed = ({ hints, undos }: { hints: number; undos: number }) =>
  Object.entries({ hint: hints, undo: undos })
    .filter(([, count]) => count)
    .map(([word, count]) => `${count} ${word}${count === 1 ? '' : 's'}`)
    .join(', ');
