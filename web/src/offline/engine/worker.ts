/** Runs the server's own Python modules in Pyodide, away from the page's thread. */

import type { FromWorker, Start, ToWorker } from './protocol';
import { loadPython } from './python';
import { keepSnapshot, keptSnapshot } from './snapshot';

const ARCHIVE = '/knockwood.zip';
const IMPORT = `
import sys
sys.path.insert(0, "${ARCHIVE}")
from knockwood.table import device`;
// A snapshot holds the generator as it was, and every start would draw the same numbers from it.
const OPEN_DEVICE = `
import random
random.seed()
device.Device().answer`;

const tell = (message: FromWorker) => postMessage(message);

let answer: (request: string) => string;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ('bundle' in data) {
      tell({ type: 'awake' });
      tell({ type: 'started', from: await start(data) });
    } else {
      const answered = answer(JSON.stringify({ ...data.request, at: Date.now() }));
      tell({ type: 'answer', answer: JSON.parse(answered) });
    }
  } catch (error) {
    tell({ type: 'failed', cause: String(error) });
  }
};

async function start({ bundle, installed, snapshots }: Start) {
  const progress = (fraction: number) => tell({ type: 'downloaded', fraction });
  const [boot, snapshot] = await Promise.all([
    loadPython(bundle, ARCHIVE, installed ? undefined : progress),
    snapshots && keptSnapshot(snapshots, bundle),
  ]);
  if (snapshot) {
    try {
      answer = (await boot({ _loadSnapshot: snapshot })).runPython(OPEN_DEVICE);
      return 'snapshot';
    } catch (error) {
      console.warn('The engine’s snapshot did not load:', error);
    }
  }
  const python = await boot({ _makeSnapshot: snapshots !== null });
  python.runPython(IMPORT);
  if (snapshots) {
    // Taken before the first request, so that it holds nothing of any match.
    python.runPython('device.warm_up()');
    void keepSnapshot(snapshots, bundle, () => python.makeMemorySnapshot());
  }
  answer = python.runPython(OPEN_DEVICE);
  return 'scratch';
}
