/** Runs the server's own Python modules in Pyodide, away from the page's thread. */

import type { Bundle, Download, FromWorker, ToWorker } from './protocol';

const ARCHIVE = '/knockwood.zip';
const OPEN_DEVICE = `
import sys
sys.path.insert(0, "${ARCHIVE}")
from knockwood.table.device import Device
Device().answer`;

const tell = (message: FromWorker) => postMessage(message);

let started: Promise<(request: string) => string>;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ('bundle' in data) {
      started = start(data.bundle);
      await started;
      tell({ type: 'started' });
    } else {
      const answer = (await started)(JSON.stringify({ ...data.request, at: Date.now() }));
      tell({ type: 'answer', answer: JSON.parse(answer) });
    }
  } catch (error) {
    tell({ type: 'failed', cause: String(error) });
  }
};

async function start({ files, lock }: Bundle) {
  const [loader, runtime, [interpreter, stdlib, knockwood]] = await Promise.all([
    import(/* @vite-ignore */ files.loader.url) as Promise<typeof import('pyodide')>,
    import(/* @vite-ignore */ files.runtime.url),
    download([files.interpreter, files.stdlib, files.knockwood]),
  ]);
  // Left to fetch these itself, Pyodide shows no progress, waits for ever after a failure, and
  // needs the host to know WebAssembly's type. From here on the worker cannot reach the network.
  globalThis.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(interpreter, { headers: { 'Content-Type': 'application/wasm' } })
      : new Response(stdlib);
  const pyodide = await loader.loadPyodide({
    indexURL: location.origin,
    createPyodideModule: runtime.default,
    lockFileContents: lock,
  });
  pyodide.FS.writeFile(ARCHIVE, new Uint8Array(knockwood));
  return pyodide.runPython(OPEN_DEVICE);
}

function download(files: Download[]) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  return Promise.all(
    files.map(async ({ url, bytes }) => {
      const response = await fetch(url);
      const counted = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, onward) {
          received += chunk.length;
          tell({ type: 'downloaded', fraction: received / total });
          onward.enqueue(chunk);
        },
      });
      const content = await new Response(response.body?.pipeThrough(counted)).arrayBuffer();
      // Some hosts answer a missing file with their front page.
      if (content.byteLength !== bytes) throw new Error(`${url} did not arrive whole`);
      return content;
    }),
  );
}
