import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const CACHE = join(import.meta.dirname, '../node_modules/.cache/knockwood');

/** The path of a file called `name` that holds what `make` returns, made once for these inputs. */
export async function cached(name, inputs, make) {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input);
  const path = join(CACHE, hash.digest('hex').slice(0, 16), name);
  if (!existsSync(path)) {
    // An interrupted build must not leave half a file for the next one.
    const partial = `${path}.${process.pid}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, await make());
    renameSync(partial, path);
  }
  return path;
}
