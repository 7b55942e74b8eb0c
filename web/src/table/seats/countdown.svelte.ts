import type { Update } from '../../api/types';

type Latest = () => { update: Update; at: number } | null;

const seconds = (milliseconds: number) => Math.max(0, Math.ceil(milliseconds / 1000));

/** Runs the last clock reading forward. Make it in a component, which then owns the ticking. */
export class Countdown {
  readonly #latest: Latest;
  #now = $state(0);

  constructor(latest: Latest) {
    this.#latest = latest;
    $effect(() => {
      if (!latest()?.update.clock) return;
      const timer = setInterval(() => (this.#now = performance.now()), 200);
      return () => clearInterval(timer);
    });
  }

  get #elapsed() {
    return Math.max(0, this.#now - (this.#latest()?.at ?? 0));
  }

  /** Seconds until the next hand is dealt regardless. */
  get nextHand() {
    const wait = this.#latest()?.update.clock?.next_hand_in;
    return wait == null ? null : seconds(wait - this.#elapsed);
  }

  /** The seat's seconds, or null if its clock is stopped. */
  of(seat: number) {
    const clock = this.#latest()?.update.clock;
    if (clock?.running !== seat) return null;
    const turn = clock.turn_left - this.#elapsed;
    return {
      turn: seconds(Math.min(turn, clock.turn_length)),
      reserve: seconds(clock.reserves[seat] + Math.min(0, turn)),
      fraction: Math.min(1, Math.max(0, turn / clock.turn_length)),
    };
  }
}
