/** How an event, a time and a result are put into words. */

import { dayOf, fromNow, listOf, minutesAndSeconds, numberOf } from '../language/formats';
import { language } from '../language/language.svelte';
import { t } from '../language/words';
import { playersOf } from './facts';
import type { Entrant, Outcome, Pairing, Summary } from './types';

const HOUR_MS = 3_600_000;

/** Such as "Thu, 3 Mar, 19:00", in the reader's own time zone. */
export const whenOf = (at: number) =>
  new Date(at).toLocaleString(language.locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

/** Minutes and seconds, or with an hour or more to go "in 3 hours". */
export function countdownOf(ms: number) {
  if (ms >= HOUR_MS) return fromNow(ms / 1000);
  return minutesAndSeconds(Math.max(0, Math.ceil(ms / 1000)));
}

/** How far it has come, in a few words. */
export function stageOf({ stage, round, rounds, starts_at }: Summary) {
  if (stage === 'scheduled') return whenOf(starts_at);
  if (stage === 'finished') return t('event.finished_on', { day: dayOf(starts_at) });
  if (stage === 'cancelled') return t('event.cancelled');
  return t('event.round_of', { round, rounds: Math.max(round, rounds) });
}

/** One who has deleted their account has no name. */
export const nameOf = (entrant?: Entrant | null) => entrant?.name || t('event.former_player');

export const namesOf = (entrants: Entrant[]) => listOf(entrants.map(nameOf));

export function versus(pairing: Pairing) {
  const [one, other] = playersOf(pairing).map(nameOf);
  return other ? t('event.versus', { one, other }) : t('event.has_bye', { name: one });
}

/** Such as "Ann won 104–63". */
export function outcomeText(entrants: (Entrant | null)[], { winner, points }: Outcome) {
  if (winner === null) return t('event.both_lost');
  const name = nameOf(entrants[winner]);
  if (!points) return t('event.won', { name });
  return t('event.won_by', { name, own: points[winner], other: points[1 - winner] });
}

export const placeOf = ({ real_cards, table }: Pairing) =>
  real_cards ? t('event.table', { table: numberOf(table ?? 0) }) : t('event.online');
