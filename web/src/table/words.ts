/** What the table says: what just happened, and what comes next. */

import type { MoveMade, PublicHand, Seated, Update } from '../api/types';
import { spokenName } from '../ui/cards';

/** Text with cards in it, which are drawn for the eye and named for the ear. */
export type Phrase = (string | { card: string })[];

const FEW_DRAWS = 4;

export const spoken = (phrase: Phrase) =>
  phrase.map((part) => (typeof part === 'string' ? part : `the ${spokenName(part.card)}`)).join('');

const isReader = (seat: number, update: Update) =>
  seat === update.seat && !update.replayed?.stranger;

export const nameOf = (seat: number, update: Update, players: Seated[]) =>
  isReader(seat, update) ? 'You' : players[seat].name;

/** "You deal", but "Fox deals". */
export const does = (seat: number, verb: string, update: Update, players: Seated[]) =>
  `${nameOf(seat, update, players)} ${verb}${isReader(seat, update) ? '' : 's'}`;

/** The opponent's latest turn, or for a spectator anyone's. */
export function lastTurn(update: Update, players: Seated[]): Phrase {
  const { hand, seat } = update;
  if (!hand) return [];
  const end = hand.history.findLastIndex((move) => move.seat !== seat);
  if (end < 0) return [`Hand ${hand.number}. ${nameOf(hand.dealer, update, players)} dealt`];
  if (hand.turn !== seat && hand.history.at(-1)?.seat === seat) return [];

  const last = hand.history[end];
  const first = hand.history[end - 1];
  const opening = first?.seat === last.seat ? [...told(first), ', '] : [];
  return [`${players[last.seat].name} `, ...opening, ...told(last)];
}

function told({ action, card }: MoveMade): Phrase {
  if (action === 'take' && card) return ['took ', { card }];
  if (action === 'discard' && card) return ['discarded ', { card }];
  if (action === 'draw') return ['drew a card'];
  return [action === 'pass' ? 'passed' : 'knocked'];
}

export function prompt(update: Update, players: Seated[]): Phrase {
  const { hand, own, seat, stage } = update;
  if (!hand) return stage === 'shuffling' ? ['Shuffling…'] : [];
  if (hand.turn === null || update.replayed) return [];
  if (hand.turn !== seat || !own) return [`${players[hand.turn].name} is thinking…`];

  if (hand.phase === 'upcard') return ['Take the upcard, or pass'];
  if (hand.phase === 'first-draw') return ['Both passed: draw from the stock'];
  if (hand.phase === 'draw') return ['Your turn: draw or take the discard'];
  if (hand.phase === 'fiftieth-card') {
    return [own.actions.includes('take') ? 'Take the last card to knock, or pass' : 'Pass to end'];
  }
  if (hand.phase === 'last-knock') return ['Now you must knock'];

  const verb = hand.history.at(-1)?.action === 'take' ? 'took' : 'drew';
  const knocks = own.discards.filter(({ knocks }) => knocks.length);
  const ending = knocks.some(({ deadwood }) => deadwood === 0) ? 'go gin' : 'knock';
  const next = knocks.length ? `Discard or ${ending}` : 'Pick a discard';
  return own.drawn ? [`You ${verb} `, { card: own.drawn }, `. ${next}`] : [next];
}

export function stockWarning({ draws_left: draws }: PublicHand) {
  if (draws > FEW_DRAWS) return null;
  return ['No draws left', 'Last draw'][draws] ?? `${draws} draws left`;
}

export function cutResult(cards: string[], update: Update, players: Seated[]): Phrase {
  const near = update.seat ?? 0;
  const cut: Phrase = ['The cut: ', { card: cards[near] }, ' against ', { card: cards[1 - near] }];
  if (!update.hand || String(cards) !== String(update.cuts.at(-1))) return [...cut, '. A tie!'];
  return [...cut, `. ${does(update.hand.dealer, 'deal', update, players)}`];
}
