import type { Outline } from '../api/types';
import { signed } from '../language/formats';
import { phrase } from '../language/words';

type Row = Outline['sheet'][number];

/** How a hand that was tried again went for one seat, against how it went in the match. */
export function compared(seat: number | null, tried: Row, played?: Row) {
  if (!played) return phrase('review.not_compared');
  const [now, before] = [tried, played].map(({ winner, points }) =>
    winner === seat ? points : -points,
  );
  const change = ['worse', 'same', 'better'][Math.sign(now - before) + 1];
  return phrase('review.compared', { change, now: signed(now), before: signed(before) });
}
