/** A position as it is tapped in, and its text. Whether it is possible, the engine says. */

import { ApiError } from '../api/client';
import type { Rules } from '../api/types';

export const PLACES = ['hand', 'discards', 'picked'] as const;
export type Place = (typeof PLACES)[number];

/** docs/analysis.md says what each part means. */
export interface Position extends Record<Place, string[]> {
  taken: string | null;
  upcard: string | null;
  stock: number | null;
  score: number[];
  /** The hand's history. The engine uses it for as long as it leads to these cards. */
  moves: string | null;
  rules: Rules;
}

/** With fewer cards than this, there is nothing to ask yet. */
export const HAND_SIZE = 10;

const VERSION = 'v1';
const CARD = /[A2-9TJQK][SHDC]/g;

export const blank = (rules: Rules): Position => ({
  hand: [],
  discards: [],
  picked: [],
  taken: null,
  upcard: null,
  stock: null,
  score: [0, 0],
  moves: null,
  rules: { ...rules },
});

export function textOf({ score, rules, ...position }: Position, standard: Rules) {
  const fields = {
    ...Object.fromEntries(PLACES.map((place) => [place, position[place].join('') || null])),
    taken: position.taken,
    upcard: position.upcard,
    stock: position.stock,
    score: score.some(Boolean) ? score.join('-') : null,
    moves: position.moves,
  };
  const given = [
    ...Object.entries(fields).filter(([, value]) => value !== null),
    ...Object.entries(rules).filter(([name, value]) => value !== standard[name as keyof Rules]),
  ];
  return [VERSION, ...given.map((field) => field.join('-'))].join('.');
}

/** Throws unless every part of the text is understood, so that none is silently lost. */
export function readPosition(text: string, standard: Rules) {
  const [version, ...parts] = text.replace(/\.+$/, '').split('.');
  if (version !== VERSION) throw refusal(/^v\d+$/.test(version) ? 'newer' : 'damaged', version);
  const position = blank(standard);
  for (const part of parts) {
    const [name, ...values] = part.split('-');
    const [value = ''] = values;
    const cards = value.match(CARD) ?? [];
    if (isPlace(name)) position[name] = [...new Set(cards)];
    else if (name === 'taken' || name === 'upcard') position[name] = cards[0] ?? null;
    else if (name === 'stock') position.stock = wholeNumber(value);
    else if (name === 'score') position.score = [value, values[1]].map(wholeNumber);
    else if (name === 'moves') position.moves = value;
    else if (Object.hasOwn(standard, name)) Object.assign(position.rules, { [name]: rule(value) });
  }
  // A part that says only what is assumed anyway is written as nothing.
  const understood = [
    ...textOf(position, standard).split('.'),
    ...Object.entries({ ...standard, score: '0-0' }).map((field) => field.join('-')),
  ];
  const lost = parts.find((part) => !understood.includes(part));
  if (lost !== undefined) throw refusal('damaged', lost);
  return position;
}

/** Puts the card in this place, from wherever it was, or takes it out if it is there already. */
export function toggle(position: Position, place: Place, card: string) {
  const wasThere = position[place].includes(card);
  const fromTop = position.discards.at(-1) === card && position.hand.length === HAND_SIZE;
  for (const each of PLACES) position[each] = position[each].filter((other) => other !== card);
  if (!wasThere) position[place].push(card);
  if (position.taken === card) position.taken = null;
  if (place === 'hand' && fromTop) position.taken = card;
}

const isPlace = (name: string): name is Place => PLACES.includes(name as Place);
const wholeNumber = (text: string) => Number.parseInt(text, 10) || 0;
const rule = (text: string) => (/^(true|false|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text);

function refusal(cause: 'newer' | 'damaged', part: string) {
  const code = `position.${cause}`;
  return new ApiError({ code, key: code, message: code, params: { given: part.slice(0, 20) } });
}
