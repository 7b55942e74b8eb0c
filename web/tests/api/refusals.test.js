import { expect, test } from 'vitest';
import { catalogueOf } from '../../catalogues/read.js';

async function speaking(tag) {
  const { language } = await import('../../src/language/language.svelte');
  Object.assign(language, { tag, locale: tag, messages: catalogueOf(tag) });
  return import('../../src/api/client');
}

const refusal = (key, params) => ({ code: 'any', message: 'In English.', key, params });

test('a refusal is worded with its cards, its wait rounded up, and its line', async () => {
  const { refusalText } = await speaking('en');
  expect(refusalText(refusal('layout.not_held', { cards: '7H QS', line: 12 }))).toBe(
    'Line 12: The hand does not hold the seven of hearts and the queen of spades.',
  );
  expect(refusalText(refusal('rate.reports_per_player', { seconds: 121 }))).toBe(
    'Too many reports. Try again in 3 minutes.',
  );
});

test('what another version of the server sends is shown in its English', async () => {
  const { refusalText } = await speaking('de');
  for (const sent of [refusal(), refusal('not.yet_known', {}), refusal('move.not_held', {})]) {
    expect(refusalText(sent)).toBe('In English.');
  }
});

test('an error that is on the screen follows a change of language', async () => {
  const { ApiError } = await speaking('es');
  const error = new ApiError(refusal('move.not_your_turn', {}));
  expect(error.message).toBe('No es tu turno.');
  await speaking('de');
  expect(error.message).toBe('Du bist nicht am Zug.');
});

test('a reaction is read in the reader’s language, and typed text as it was typed', async () => {
  await speaking('es');
  const { textOf } = await import('../../src/chat/words');
  expect(textOf({ kind: 'reaction', content: 'Well played!' })).toBe('¡Bien jugado!');
  expect(textOf({ kind: 'reaction', content: 'From a later version' })).toBe(
    'From a later version',
  );
  expect(textOf({ kind: 'text', content: 'Well played!' })).toBe('Well played!');
});
