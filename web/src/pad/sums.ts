/** The pad's questions. The device's engine answers where there is one, and else the server. */

import { answer, api } from '../api/client';
import type { Schemas } from '../api/types';
import { playsOnDevice } from '../offline/availability';
import { ask, engine } from '../offline/engine/engine.svelte';
import type { Question } from '../offline/engine/protocol';
import { questionOf, type Sheet, type Sums } from './sheets';

export type FoundInCards = Schemas['PadCards'];

async function askDeviceOrServer<T>(question: Question, send: () => Parameters<typeof answer>[0]) {
  const fromServer = () => answer(send()) as Promise<T>;
  if (!playsOnDevice()) return fromServer();
  if (engine.stage === 'started') return ask<T>(question).catch(fromServer);
  // The engine takes seconds to start, and the server may be away.
  return Promise.any([ask<T>(question), fromServer()]).catch(({ errors }) => {
    throw errors[0];
  });
}

export async function sumsOf(sheet: Parameters<typeof questionOf>[0]) {
  const body = questionOf(sheet);
  const send = () => api.POST('/api/v1/pad/sheet', { body });
  const sums = await askDeviceOrServer<Sums>({ type: 'pad-sheet', ...body }, send);
  return { sums, asked: JSON.stringify(body) } satisfies Partial<Sheet>;
}

export const findInCards = (body: Schemas['TappedCards']) =>
  askDeviceOrServer<FoundInCards>({ type: 'pad-cards', ...body }, () =>
    api.POST('/api/v1/pad/cards', { body }),
  );
