import { expect, test } from 'vitest';
import { catalogueOf } from '../../catalogues/read.js';

const won = (winner, points) => ({ winner, points });

test.each([
  [won(1, 25), won(0, 12), 'Better than in the match: +25, against −12.'],
  [won(null, 0), won(1, 7), 'Worse than in the match: 0, against +7.'],
  [won(0, 9), won(0, 9), 'The same as in the match: −9.'],
  [won(0, 9), undefined, 'In the match, this hand was not finished.'],
])('a try is set against the match, from its own seat', async (tried, played, text) => {
  const { language } = await import('../../src/language/language.svelte');
  Object.assign(language, { locale: 'en', messages: catalogueOf('en') });
  const { spoken } = await import('../../src/language/words');
  const { compared } = await import('../../src/review/comparison');
  expect(spoken(compared(1, tried, played))).toBe(text);
});
