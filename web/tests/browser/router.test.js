import { expect, test } from 'vitest';

test.each([
  ['/friend', '#/room/CFHJKL'],
  ['/match/called', '#/match/called'],
])('a form’s late answer finds the player at %s, and leaves them at %s', async (now, hash) => {
  location.hash = '/friend';
  const { goFromHere, route } = await import('../../src/browser/router.svelte');
  const goOn = goFromHere();
  location.hash = now;
  route.path = now;
  goOn('/room/CFHJKL');
  expect(location.hash).toBe(hash);
});
