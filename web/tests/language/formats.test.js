import { expect, test } from 'vitest';

const MINUTE = 60;
const HOUR = 60 * MINUTE;

test.each([
  [10 * MINUTE - 5, 'in 10 minutes'],
  [90 * MINUTE, 'in 90 minutes'],
  [2 * HOUR - 5, 'in 2 hours'],
  [2.75 * HOUR, 'in 2 hours'],
  [36 * HOUR, 'in 36 hours'],
  [66 * HOUR, 'in 2 days'],
  [7 * 24 * HOUR - 10 * MINUTE, 'in 7 days'],
  [-23.75 * HOUR, '23 hours ago'],
])('%d seconds from now is "%s", which makes nobody late', async (seconds, text) => {
  const { fromNow } = await import('../../src/language/formats');
  expect(fromNow(seconds)).toBe(text);
});
