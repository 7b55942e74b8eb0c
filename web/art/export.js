// Writes the pictures that come from dependencies to art/exported/, where the client imports them.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { courts } from './courts.js';
import { faces } from './faces.js';

const exported = new URL('exported/', import.meta.url);
rmSync(exported, { recursive: true, force: true });

for (const [folder, pictures] of Object.entries({ courts: await courts(), faces: faces() })) {
  mkdirSync(new URL(folder, exported), { recursive: true });
  for (const [name, svg] of pictures) {
    writeFileSync(new URL(`${folder}/${name}.svg`, exported), svg);
  }
}
