import { expect, test, vi } from 'vitest';
import { newPage } from '../support/browser';
import { ANN, serve } from '../support/server';

// Only a build has the engine's bundle, and here the server answers.
vi.mock('../../src/offline/engine/engine.svelte', () => ({ engine: {} }));

test('mistakes that arrive after their player has left are not the next player’s', async () => {
  const routes = serve();
  await newPage();
  const { changePlayer } = await import('../../src/api/session.svelte');
  const { findMistakes, ownMistakes } = await import('../../src/puzzles/mistakes');
  const found = { waiting: 0, mistakes: [{ id: 'abcdef' }] };

  routes['GET /me/mistakes'] = () => found;
  await findMistakes();
  expect(ownMistakes()).toEqual(found.mistakes);

  await import('../../src/puzzles/answers.svelte');
  routes['GET /me/mistakes'] = async () => {
    await changePlayer(async () => ({ ...ANN, id: 'next' }));
    return found;
  };
  await findMistakes();
  expect(ownMistakes()).toEqual([]);
});
