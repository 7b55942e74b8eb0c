import type { Challenge } from '../api/types';
import { phrase } from '../language/words';
import { labelledName } from '../ui/labelled-name';
import { isOwn, opponentIn } from './challenges.svelte';

/** How a challenge stands, in a sentence. */
export function headlineOf(challenge: Challenge) {
  const { state, rematch_of, open_table } = challenge;
  const name = labelledName(opponentIn(challenge) ?? { name: '' });
  if (state === 'accepted') return phrase('match.ready', { name });
  if (state === 'declined') return phrase('challenge.declined', { name });
  if (state !== 'open') {
    return open_table ? phrase('open_table.expired') : phrase('challenge.expired', { name });
  }
  if (isOwn(challenge)) {
    return open_table ? phrase('open_table.own') : phrase('challenge.sent', { name });
  }
  if (open_table) return phrase('open_table.host', { name });
  return phrase(rematch_of ? 'match.wants_rematch' : 'challenge.received', { name });
}
