import { expect, test } from 'vitest';

test.each([
  ['/match/abc', true],
  ['/learn/lesson', true],
  ['/play-on/v1', true],
  ['/puzzles/daily', true],
  ['/puzzles/mistakes/next', true],
  ['/puzzles', false],
  ['/puzzles/mistakes', false],
  ['/practice-record', false],
])('%s has cards that a banner would cover: %s', async (path, atTable) => {
  const { route } = await import('../../src/browser/router.svelte');
  const { isAtTable } = await import('../../src/ui/tabs');
  route.path = path;
  expect(isAtTable()).toBe(atTable);
});
