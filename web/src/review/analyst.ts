/** Questions about a record. The server answers if it can, and otherwise the device's engine. */

import { ApiError, answer, api } from '../api/client';
import { reachable } from '../api/reachability.svelte';
import { openSession } from '../api/session.svelte';
import type { Frame, Outline, Retry, Review } from '../api/types';
import { playsOnDevice } from '../offline/availability';
import { ask } from '../offline/engine/engine.svelte';
import type { Question } from '../offline/engine/protocol';

type Sent = Parameters<typeof answer>[0];

export async function serverOrDevice<T>(onServer: () => Promise<T>, onDevice: () => Promise<T>) {
  if (reachable.server || !playsOnDevice()) {
    try {
      await openSession();
      return await onServer();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing && playsOnDevice())) throw error;
    }
  }
  return onDevice();
}

export const askServerOrDevice = <T>(send: () => Sent, question: Question): Promise<T> =>
  serverOrDevice(
    () => answer(send()) as Promise<T>,
    () => ask<T>(question),
  );

export async function outlineOf(file: Blob) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const send = () =>
    api.POST('/api/v1/records/outline', {
      body: '',
      bodySerializer: () => bytes,
      headers: { 'Content-Type': 'application/octet-stream' },
    });
  return askServerOrDevice<Outline>(send, { type: 'outline', file: [...bytes] });
}

export const reviewOf = (body: { record: string }) =>
  askServerOrDevice<Review>(() => api.POST('/api/v1/records/review', { body }), {
    type: 'review',
    ...body,
  });

export const framesOf = (body: { record: string; hand: number; seat: number }) =>
  askServerOrDevice<Frame[]>(() => api.POST('/api/v1/records/replay', { body }), {
    type: 'replay',
    ...body,
  });

export const retryOf = (body: { record: string; hand: number; step: number; moves: string[] }) =>
  askServerOrDevice<Retry>(() => api.POST('/api/v1/records/retry', { body }), {
    type: 'retry',
    ...body,
  });
