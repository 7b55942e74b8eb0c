import { resolve } from 'node:path';
import { LAYERS } from './layers.js';
import { violations } from './violations.js';

const found = await violations(resolve(import.meta.dirname, '../src'), LAYERS);
for (const violation of found) console.error(violation);
if (found.length) process.exitCode = 1;
else console.log(`The client keeps to its ${LAYERS.length} layers.`);
