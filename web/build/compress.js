// Writes a brotli and a gzip copy beside each built file, for the server to choose from.

import { copyFileSync, globSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { cached } from './cache.js';

// On the interpreter, brotli's best takes ten times as long as this to save another tenth.
const LARGE = { bytes: 500_000, quality: 9 };

const COMPRESSORS = {
  br: (content) =>
    brotliCompressSync(content, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: content.length > LARGE.bytes ? LARGE.quality : 11,
        [constants.BROTLI_PARAM_LGWIN]: 24,
      },
    }),
  gz: (content) => gzipSync(content, { level: 9 }),
};

export function compress() {
  let folder;
  return {
    name: 'knockwood-compress',
    apply: 'build',
    enforce: 'post',
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    closeBundle: {
      // After the service worker has been written.
      order: 'post',
      sequential: true,
      async handler() {
        for (const file of globSync('**/*.{html,js,css,json,svg,txt,wasm,webmanifest}', {
          cwd: folder,
        })) {
          const content = readFileSync(join(folder, file));
          for (const [suffix, compressed] of Object.entries(COMPRESSORS)) {
            const copy = await cached(suffix, [content], () => compressed(content));
            copyFileSync(copy, join(folder, `${file}.${suffix}`));
          }
        }
      },
    },
  };
}
