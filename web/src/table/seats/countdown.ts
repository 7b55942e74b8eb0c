/** A running clock's seconds, run forward from the last update. */

import { ticking } from '../../browser/ticking';
import type { Sitting } from '../sitting.svelte';

const now = ticking(200, performance);
const seconds = (milliseconds: number) => Math.max(0, Math.ceil(milliseconds / 1000));

/** Until the next hand is dealt regardless. */
export function secondsToNextHand(latest: Sitting['latest']) {
  const wait = latest?.update.clock?.next_hand_in;
  return latest && wait != null ? seconds(wait - (now() - latest.at)) : null;
}

/** Null if the seat's clock is stopped. */
export function clockOf(seat: number, latest: Sitting['latest']) {
  const clock = latest?.update.clock;
  if (!latest || clock?.running !== seat) return null;
  const turn = clock.turn_left - (now() - latest.at);
  return {
    turn: seconds(Math.min(turn, clock.turn_length)),
    reserve: seconds(clock.reserves[seat] + Math.min(0, turn)),
    fraction: Math.min(1, Math.max(0, turn / clock.turn_length)),
  };
}
