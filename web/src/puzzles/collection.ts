/** The shipped puzzles, fetched when one is first wanted. docs/puzzles.md has the file's format. */

import { ApiError, once } from '../api/client';
import { fetchInTime } from '../api/patience';
import { t } from '../language/words';
import type { Puzzle } from './questions';
import { type Answer, ratingOf } from './standing';

interface Shipped extends Puzzle {
  rating: number;
  themes: string[];
}

const FILE = new URL('../../../src/knockwood/puzzles.txt', import.meta.url);
/** The daily puzzle is one of the first so many, so that adding puzzles never changes it. */
const DAILY_PUZZLES = 1000;

export const loadPuzzles = once(async () => {
  const response = await fetchInTime(new Request(FILE)).catch(() => null);
  // A hotel's network may answer in the file's place, but with a page.
  if (!response?.ok || response.headers.get('Content-Type')?.includes('html')) {
    throw new ApiError({ code: 'server.unreachable', message: t('common.check_connection') });
  }
  return (await response.text()).trim().split(/\r?\n/).map(puzzleOn);
});

function puzzleOn(line: string): Shipped {
  const [id, rating, named, , ...position] = line.split(';');
  const themes = named.split(' ');
  const question = themes[0] as Puzzle['question'];
  return { id, rating: Number(rating), themes, question, position: position.join(';'), rules: '' };
}

export const dailyPuzzle = (puzzles: Shipped[], day: number) =>
  puzzles[day % Math.min(DAILY_PUZZLES, puzzles.length)];

const inTheme = (puzzles: Shipped[], theme: string) =>
  puzzles.filter(({ themes }) => theme === 'mixed' || themes.includes(theme));

/** Of those never answered, the nearest to the player's rating. Today's daily is kept back. */
export function nextPuzzle(puzzles: Shipped[], theme: string, answers: Answer[], day: number) {
  const taken = new Set([dailyPuzzle(puzzles, day).id, ...answers.map(({ puzzle }) => puzzle)]);
  const { rating } = ratingOf(answers);
  return inTheme(puzzles, theme)
    .filter(({ id }) => !taken.has(id))
    .toSorted((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating))
    .at(0);
}
