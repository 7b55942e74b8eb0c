import { answer, api } from '../api/client';
import { openSession } from '../api/session.svelte';
import type { Rules } from '../api/types';
import { startOnDevice } from '../offline/device-connection';
import { playsOnDevice } from '../offline/prepare.svelte';

/** Starts a match against a bot, and gives the route of its table. */
export async function startPractice(bot: string, rules: Rules): Promise<string> {
  if (playsOnDevice()) return `/practice/${await startOnDevice(bot, rules)}`;
  await openSession();
  const { id } = await answer(api.POST('/api/v1/practice', { body: { bot, rules } }));
  return `/match/${id}`;
}
