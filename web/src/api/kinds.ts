import type { Schemas } from './types';

/** A kind's name is only a label and a filter. What a match allows is in its `capabilities`. */
const LABELS = { ranked: 'Ranked', stake: 'Stake', private: 'Private', practice: 'Practice' };

export const KIND_CHOICES = Object.entries(LABELS).map(([value, label]) => ({ value, label }));

export const kindLabel = (kind: string) => (LABELS as Record<string, string>)[kind] ?? 'Match';

/** For what the device plays or replays, where there is no server to say so. */
export const PRACTICE = {
  kind: 'practice',
  capabilities: {
    aid: true,
    chat: 'none',
    watchable: false,
    exclusive: false,
    rated: false,
    pays: false,
    again: 'bot',
  },
} as const satisfies Pick<Schemas['Seating'], 'kind' | 'capabilities'>;
