import { expect, test } from 'vitest';
import { catalogueOf } from '../../catalogues/read.js';
import { answer } from '../../src/api/client';
import { language } from '../../src/language/language.svelte';

test("a deleted player is named in the reader's language, and a club of that name is not", async () => {
  language.messages = catalogueOf('de');
  const data = { name: 'Deleted player', players: [null, { name: 'Deleted player', avatar: 'x' }] };
  expect(await answer(Promise.resolve({ data, response: new Response() }))).toEqual({
    name: 'Deleted player',
    players: [null, { name: 'Gelöschtes Konto', avatar: 'x' }],
  });
});
