import { expect, test, vi } from 'vitest';
import { dailyPuzzle, nextPuzzle } from '../../src/puzzles/collection';
import { ratingOf, sortMistakes, streakOf, today } from '../../src/puzzles/standing';

const answer = (puzzle, day, more) => ({ puzzle, day, at: day, rating: 1200, ...more });

test('the day turns at the player’s own midnight', () => {
  vi.setSystemTime(new Date(1970, 0, 11, 23, 59));
  expect(today()).toBe(10);
  vi.setSystemTime(new Date(1970, 0, 12, 0, 0));
  expect(today()).toBe(11);
});

test('only the first answer to a shipped puzzle moves the rating, in whatever order they came', () => {
  const answers = [
    answer('a', 2, { solved: true }),
    answer('a', 1, { solved: false }),
    answer('own', 3, { solved: true, rating: null }),
  ];
  expect(ratingOf(answers)).toMatchObject({ rating: 1120, provisional: true });
  expect(ratingOf(answers).counted).toMatchObject([{ puzzle: 'a', change: -80 }]);
});

test('the rating settles near the hardest puzzles that a player can solve', () => {
  const answers = [];
  for (let day = 0; day < 60; day++) {
    const { rating } = ratingOf(answers);
    answers.push(answer(`p${day}`, day, { rating, solved: rating < 1700 }));
  }
  expect(Math.abs(ratingOf(answers).rating - 1700)).toBeLessThan(25);
  expect(ratingOf(answers).provisional).toBe(false);
});

test('a streak lasts through the next day, and ends with a day that is left out', () => {
  const answers = [1, 3, 4].map((day) => answer(`p${day}`, day, { daily: true }));
  answers.push(answer('other', 2), answer('another', 5));
  expect(streakOf(answers, 4)).toEqual({ length: 2, done: true });
  expect(streakOf(answers, 5)).toEqual({ length: 2, done: false });
  expect(streakOf(answers, 6)).toEqual({ length: 0, done: false });
});

test('a mistake that is missed comes back the next day, and again three days after it is solved', () => {
  const on = (day, ...tries) => {
    const answers = tries.map(([tried, solved]) => answer('m', tried, { solved }));
    const sorted = sortMistakes([{ id: 'm' }], answers, day);
    return Object.keys(sorted).find((pile) => sorted[pile].length);
  };
  expect([on(1), on(1, [1, true])]).toEqual(['due', 'learned']);
  expect([1, 2].map((day) => on(day, [1, false]))).toEqual(['later', 'due']);
  expect([4, 5].map((day) => on(day, [1, false], [2, true]))).toEqual(['later', 'due']);
  expect(on(6, [1, false], [2, true], [5, false])).toBe('due');
  expect(on(99, [1, false], [2, true], [5, true])).toBe('learned');
});

test('adding puzzles changes no day’s puzzle', () => {
  const puzzles = Array.from({ length: 1300 }, (_, id) => ({ id }));
  for (const count of [1000, 1300]) {
    expect(dailyPuzzle(puzzles.slice(0, count), 20_816).id).toBe(816);
  }
});

test('the next puzzle is new, on the theme, near the rating, and not the day’s', () => {
  const puzzles = [
    ['daily', 1200, 'knock'],
    ['tried', 1200, 'knock'],
    ['far', 1900, 'knock'],
    ['near', 1350, 'knock'],
    ['draw', 1280, 'draw'],
  ].map(([id, rating, theme]) => ({ id, rating, themes: [theme] }));
  const answers = [answer('tried', 1, { solved: true })];
  const next = (theme) => nextPuzzle(puzzles, theme, answers, 10)?.id;
  expect(dailyPuzzle(puzzles, 10).id).toBe('daily');
  expect(['knock', 'mixed', 'gin'].map(next)).toEqual(['near', 'draw', undefined]);
});
