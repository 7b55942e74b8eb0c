/** The page's end of the worker that holds the rules and the bots. */

import bundle from 'virtual:engine';
import { ApiError } from '../../api/client';
import type { Answer, FromWorker, Position, Request, ToWorker } from './protocol';

const FAILED = {
  code: 'engine.failed',
  message: 'The game could not start on this device. Check your connection and try again.',
};

export const engine = $state({
  stage: 'idle' as 'idle' | 'starting' | 'started',
  /** From 0 to 1. */
  downloaded: 0,
});

let worker: Worker | undefined;
const waiting: ((answer: Answer) => void)[] = [];

/** Starting takes a second or so, which is best spent before the player asks for a deal. */
export function startEngine() {
  if (worker) return;
  engine.stage = 'starting';
  engine.downloaded = 0;
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = ({ message }) => fail(message);
  worker.postMessage({ bundle } satisfies ToWorker);
}

/** A refusal throws an `ApiError`, as it would from the server. */
export async function ask<T = Position>(request: Request): Promise<T> {
  startEngine();
  const start = performance.now();
  const answer = await new Promise<Answer>((resolve) => {
    waiting.push(resolve);
    worker?.postMessage({ request } satisfies ToWorker);
  });
  // For the browser's profiler, and for bench/offline.py.
  performance.measure(`engine ${request.type}`, { start });
  if ('refusal' in answer) throw new ApiError(answer.refusal);
  return answer as T;
}

function receive(message: FromWorker) {
  if (message.type === 'downloaded') engine.downloaded = message.fraction;
  else if (message.type === 'started') engine.stage = 'started';
  else if (message.type === 'answer') waiting.shift()?.(message.answer);
  else fail(message.cause);
}

/** The worker holds nothing that is not saved, so the next request can simply start another. */
function fail(cause: string) {
  console.warn('The engine stopped:', cause);
  worker?.terminate();
  worker = undefined;
  engine.stage = 'idle';
  for (const resolve of waiting.splice(0)) resolve({ refusal: FAILED });
}
