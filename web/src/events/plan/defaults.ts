/** What the form for a new event starts from. */

import type { Rules } from '../../api/types';
import { recall, remember } from '../../browser/storage';
import { t } from '../../language/words';
import type { Plan } from '../types';

const MINUTE_MS = 60_000;
/** For people to hear of it, and join. */
const NOTICE_MS = 20 * MINUTE_MS;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The first full or half hour that leaves some notice, by this device's wall clock. */
function nextStart(now: number) {
  const soonest = new Date(now + NOTICE_MS);
  const wall = soonest.getTime() - soonest.getTimezoneOffset() * MINUTE_MS;
  const step = 30 * MINUTE_MS;
  return new Date(Math.ceil(wall / step) * step).toISOString().slice(0, 16);
}

const keyOf = (club: string | null) => `plan.${club ?? 'open'}`;

export const rememberPlan = (club: string | null, plan: Plan) => remember(keyOf(club), plan);

/** A club's evening waits for its organiser, and an open event runs by itself. */
export const firstPlan = (club: string | null, presets: Record<string, Rules>): Plan => ({
  name: t(club ? 'event.plan.club_name' : 'event.plan.open_name'),
  format: 'swiss',
  rules: { ...(club ? presets.standard : presets.quick) },
  pace: club ? 'relaxed' : 'standard',
  rated: false,
  rounds: 4,
  seeding: 'rating',
  automatic: !club,
  break_minutes: 2,
  round_minutes: club ? null : 20,
  real_cards: Boolean(club),
  fill_to: 0,
  ...recall<Partial<Plan>>(keyOf(club)),
  starts: nextStart(Date.now()),
  time_zone: ownZone(),
  weekly: false,
});
