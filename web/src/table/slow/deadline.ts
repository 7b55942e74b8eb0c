/** The days and hours of a match with no running clock. */

import { ticking } from '../../browser/ticking';
import { t } from '../../language/words';
import type { Sitting } from '../sitting.svelte';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const now = ticking(MINUTE / 4, performance);

/** Rounded down, so that it promises no more than there is, but for a turn that has just begun. */
export function timeLeft(left: number) {
  const hours = Math.floor((left + MINUTE) / HOUR);
  if (hours >= 48) return t('slow.days_left', { days: Math.floor((left + HOUR) / DAY) });
  if (left >= HOUR) return t('slow.hours_left', { hours });
  return t('slow.minutes_left', { minutes: Math.ceil(left / MINUTE) });
}

export const isNear = (left: number) => left < 3 * HOUR;

/** The seat's milliseconds, run forward from the last update, or null if it is not awaited. */
export function timeLeftFor(seat: number, latest: Sitting['latest']) {
  const deadline = latest?.update.deadline;
  if (!latest || !deadline?.seats.includes(seat)) return null;
  return Math.max(0, deadline.left - (now() - latest.at));
}
