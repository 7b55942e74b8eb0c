import { expect, test } from 'vitest';
import { catalogueOf } from '../../catalogues/read.js';

/** The coach's words in one language. */
async function wordsIn(locale) {
  const { language } = await import('../../src/language/language.svelte');
  Object.assign(language, { locale, messages: catalogueOf(locale) });
  return import('../../src/coach/words');
}

const text = (phrase) => phrase.map((part) => part.card ?? part).join('');

test('a reason is worded in the reader’s language, and a long list is cut short', async () => {
  const { reasoned } = await wordsIn('es');
  const sentences = [
    { key: 'sure_to_meld', params: { other: '7C', all_of: ['7H', '7D'] } },
    { key: 'opens_layoffs', params: { other: 'KD', any_of: ['AS', '2S', '3S', '4S', '5S', '6S'] } },
  ];
  expect(text(reasoned({ reason: 'English.', sentences }))).toBe(
    'Tu rival tomó 7H y 7D, así que 7C le sirve seguro. ' +
      'Golpear descartando KD dejaría a tu rival colocar AS, 2S, 3S, 4S o 2 más.',
  );
});

test.each([
  ['has no sentences', undefined],
  ['has a sentence that is unknown here', [{ key: 'from_the_future', params: {} }]],
  ['has other parameters', [{ key: 'in_a_meld', params: {} }]],
])('a reason from another release that %s is shown in its English', async (_, sentences) => {
  const { reasoned } = await wordsIn('es');
  const reason = 'Throwing {7C} breaks a meld.';
  expect(text(reasoned({ reason, sentences }))).toBe('Throwing 7C breaks a meld.');
});

test('playing on does not read like the knock with the same card', async () => {
  const { advised } = await wordsIn('en');
  expect(text(advised('discard JC', 'knock JC'))).toBe('Do not knock yet. Discard JC.');
  expect(text(advised('discard JC', 'discard 4H'))).toBe('Discard JC.');
});
