import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { chunks } from './build/chunks.js';
import { compress } from './build/compress.js';
import { engine } from './build/engine.js';
import { installable } from './build/installable.js';
import { languages } from './build/languages.js';

export default defineConfig({
  base: './',
  plugins: [svelte(), engine(), languages(), installable(), compress()],
  build: {
    outDir: '../src/knockwood/client',
    // docs/offline.md states these. Newer syntax, in scripts and in styles, is rewritten for them.
    target: ['safari16', 'ios16', 'chrome111', 'edge111', 'firefox121'],
    emptyOutDir: true,
    // Pictures stay separate files, so that a screen fetches only the ones it shows.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: chunks } },
  },
  server: {
    proxy: { '/api': { target: 'http://127.0.0.1:5252', ws: true } },
  },
});
