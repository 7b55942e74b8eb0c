import { expect, test } from 'vitest';
import { deckOf } from '../../src/fairness/shuffle';
import { decks, friendly } from '../support/matches';

test('the browser shuffles every deck exactly as the engine does', () => {
  const proof = { ...friendly.outline.proof, secret: '00'.repeat(32) };
  const shuffled = Object.keys(decks).map((label) => [label, deckOf(proof, label)]);
  expect(Object.fromEntries(shuffled)).toEqual(decks);
});
