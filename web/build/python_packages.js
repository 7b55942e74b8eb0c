// The one library that the device's engine carries, copied from Python's own environment.

import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath } from 'vite';

const FIND = 'import charset_normalizer as package; print(package.__path__[0])';
const FILES = ['charset_normalizer/*.py', 'charset_normalizer-*.dist-info/**/LICENSE*'];

/** As `[path, content]`. Its compiled modules are left out: each has a twin in pure Python. */
export function libraryFiles() {
  const python = process.env.KNOCKWOOD_PYTHON ?? 'python';
  const found = execFileSync(python, ['-X', 'utf8', '-c', FIND], { encoding: 'utf8' });
  const folder = join(found.trim(), '..');
  return globSync(FILES, { cwd: folder })
    .filter((path) => !path.endsWith('__main__.py') && !path.endsWith('licenses'))
    .sort()
    .map((path) => [normalizePath(path), readFileSync(join(folder, path))]);
}
