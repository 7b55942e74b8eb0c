import { answer, api } from '../api/client';
import { openSession } from '../api/session.svelte';
import type { Rules } from '../api/types';

/** Starts a match against a bot, and gives the route of its table. */
export async function startPractice(bot: string, rules: Rules): Promise<string> {
  await openSession();
  const { id } = await answer(api.POST('/api/v1/practice', { body: { bot, rules } }));
  return `/match/${id}`;
}
