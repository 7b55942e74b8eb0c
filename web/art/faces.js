// Avatars, stickers and bots' faces, from Fluent Emoji (MIT). The Python side names them.

import { readFileSync } from 'node:fs';

// A level's face is given by name, or else as its third argument.
const LEVEL_FACE = /(?:face=|Level\(\s*(?:"[^"]*",\s*){2})"([\w-]+)"/g;

const read = (url) => readFileSync(new URL(url, import.meta.url), 'utf8');

export function faces() {
  const listed = Object.values(JSON.parse(read('../../src/knockwood/table/faces.json'))).flat();
  const items = JSON.parse(read('../../src/knockwood/server/shop/items.json'));
  const sold = items.flatMap((item) => item.faces ?? []);
  const levels = read('../../src/knockwood/bots/levels.py').matchAll(LEVEL_FACE);
  const emoji = JSON.parse(read(import.meta.resolve('@iconify-json/fluent-emoji/icons.json')));

  return [...listed, ...sold, ...Array.from(levels, (match) => match[1])].map((name) => {
    const icon = emoji.icons[emoji.aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`Fluent Emoji has no picture called "${name}".`);
    const box = `0 0 ${icon.width ?? emoji.width} ${icon.height ?? emoji.height}`;
    return [name, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`];
  });
}
