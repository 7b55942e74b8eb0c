/** The rating, the streak and what is due all follow from the answers, so every device agrees. */

import type { Schemas } from '../api/types';

export type Answer = Schemas['PuzzleAnswer'];

const DAY_MS = 86_400_000;
const FIRST_RATING = 1200;
const PROVISIONAL_ANSWERS = 10;
/** After a miss, and after the first right answer that follows it. */
const DAYS_UNTIL_BACK = [1, 3];

/** Days since 1970, by the player's own calendar. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The earliest of those that have the same key, oldest first. */
export function earliestOfEach(answers: Answer[], keyOf: (answer: Answer) => string) {
  const earliest = new Map<string, Answer>();
  for (const answer of answers.toSorted((a, b) => a.at - b.at)) {
    if (!earliest.has(keyOf(answer))) earliest.set(keyOf(answer), answer);
  }
  return [...earliest.values()];
}

/** Elo's, in steps that shrink as answers add up. Only the first answer to a puzzle counts. */
export function ratingOf(answers: Answer[]) {
  let rating = FIRST_RATING;
  const counted: (Answer & { change: number })[] = [];
  for (const answer of earliestOfEach(answers, ({ puzzle }) => puzzle)) {
    if (answer.rating === null) continue;
    const expected = 1 / (1 + 10 ** ((answer.rating - rating) / 400));
    const step = Math.max(24, 160 / Math.sqrt(counted.length + 1));
    const change = Math.round(step * (Number(answer.solved) - expected));
    rating += change;
    counted.push({ ...answer, change });
  }
  return { rating, provisional: counted.length < PROVISIONAL_ANSWERS, counted };
}

/** Days in a row with the daily puzzle answered, rightly or not. Today's may be yet to come. */
export function streakOf(answers: Answer[], day: number) {
  const days = new Set(answers.filter(({ daily }) => daily).map((answer) => answer.day));
  const done = days.has(day);
  let length = Number(done);
  for (let earlier = day - 1; days.has(earlier); earlier--) length++;
  return { length, done };
}

/** Those that were missed before come first in `due`. One that is solved at once is learned. */
export function sortMistakes<M extends { id: string }>(
  mistakes: M[],
  answers: Answer[],
  day: number,
) {
  const tries = new Map(mistakes.map(({ id }) => [id, [] as Answer[]]));
  for (const answer of answers) tries.get(answer.puzzle)?.push(answer);
  const [fresh, back, later, learned]: M[][] = [[], [], [], []];
  for (const mistake of mistakes) {
    const made = tries.get(mistake.id) ?? [];
    const missed = made.findLastIndex(({ solved }) => !solved);
    const wait = missed < 0 ? undefined : DAYS_UNTIL_BACK[made.length - 1 - missed];
    if (!made.length) fresh.push(mistake);
    else if (wait === undefined) learned.push(mistake);
    else (made[made.length - 1].day + wait <= day ? back : later).push(mistake);
  }
  return { due: [...back, ...fresh], later, learned };
}
