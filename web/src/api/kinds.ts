import { type Label, t } from '../language/words';
import type { Schemas } from './types';

/** A kind's name is only a label and a filter. What a match allows is in its `capabilities`. */
const LABELS: Record<string, Label> = {
  ranked: 'kind.ranked',
  stake: 'kind.stake',
  rated: 'kind.rated',
  friendly: 'kind.friendly',
  event: 'kind.event',
  'rated-event': 'kind.rated-event',
  private: 'kind.private',
  practice: 'kind.practice',
  league: 'kind.league',
};

export const kindLabel = (kind: string) => t(LABELS[kind] ?? 'kind.other');

// Only bots play in the league.
const OF_PEOPLE = Object.keys(LABELS).filter((kind) => kind !== 'league');

export const KIND_CHOICES = OF_PEOPLE.map((value) => ({
  value,
  get label() {
    return kindLabel(value);
  },
}));

/** Such as "Ranked to 100". */
export const kindAndTarget = (kind: string, target: number) =>
  t('kind.to', { kind: kind.replace('-', '_'), target });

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
