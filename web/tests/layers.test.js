import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { violations } from '../layers/violations.js';

const LAYERS = [['main.ts'], ['home', 'shop'], ['ui']];
const script = (code) => `<script lang="ts">${code}</script>`;
const SOUND = {
  'main.ts': "import './home/Home.svelte';",
  'home/Home.svelte': script("import '../ui/toast.svelte';"),
  'shop/items.ts': '',
  'ui/toast.svelte.ts': '',
};

function violationsWith(files, layers = LAYERS) {
  const source = mkdtempSync(join(tmpdir(), 'source-'));
  onTestFinished(() => rmSync(source, { recursive: true }));
  for (const [path, text] of Object.entries({ ...SOUND, ...files })) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), text);
  }
  return violations(source, layers);
}

test('imports may point down', async () => {
  expect(await violationsWith({})).toEqual([]);
});

test.each([
  ['ui/a.ts', "import '../shop/items';"],
  ['ui/a.ts', "import type { Item } from '../shop/items';"],
  ['ui/a.ts', "export * from '../shop/items';"],
  ['ui/a.ts', "import('../shop/items');"],
  ['ui/A.svelte', script("import type { Item } from '../shop/items';")],
  ['ui/A.svelte', "{#await import('../shop/items')}{/await}"],
  ['home/a.ts', "import '../shop/items';"],
])('%s may not say %s', async (file, text) => {
  expect(await violationsWith({ [file]: text })).toEqual([
    `Not to a lower layer: ${file} → shop/items.ts`,
  ]);
});

test.each([
  ['In no layer: clubs', { 'clubs/badge.svg': '' }],
  ['In no layer: loose.ts', { 'loose.ts': '' }],
  ['Not found: ui/a.ts → ./gone', { 'ui/a.ts': "import './gone';" }],
  [
    'A cycle: ui/A.svelte → ui/b.ts → ui/A.svelte',
    { 'ui/A.svelte': script("import type { B } from './b';"), 'ui/b.ts': "import './A.svelte';" },
  ],
])('%s', async (expected, files) => {
  expect(await violationsWith(files)).toEqual([expected]);
});

test('a layer may not name what is gone', async () => {
  expect(await violationsWith({}, [...LAYERS, ['gone']])).toEqual(['Not in the source: gone']);
});
