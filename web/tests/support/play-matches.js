// The engine plays the tests' matches on each run, so there is no recording to go stale.

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../../..');

export default function playMatches({ provide }) {
  const python = process.env.KNOCKWOOD_PYTHON ?? 'python';
  const options = { cwd: ROOT, encoding: 'utf8', maxBuffer: Infinity };
  provide('matches', execFileSync(python, ['-m', 'web.tests.support.matches'], options));
}
