import type { Connection, Listener } from '../connection/connection';
import { Listeners } from '../connection/listeners';
import { orToast } from '../ui/toast.svelte';
import type { Study } from './study.svelte';

/** A connection whose far end is a record. It shows whichever position it is told to. */
export class Replay implements Connection {
  /** Counts through the positions of the whole match. */
  index = $state(0);
  readonly places: { hand: number; step: number }[];

  readonly #study: Study;
  readonly #listeners = new Listeners();
  #shown?: { index: number; seat: number };

  constructor(study: Study, hand: number, step: number) {
    this.#study = study;
    this.places = study.outline.hands.flatMap(({ moves }, index) =>
      Array.from({ length: moves + 1 }, (_, step) => ({ hand: index + 1, step })),
    );
    this.seek(this.places.findIndex((place) => place.hand === hand && place.step === step));
    this.#listeners.message(study.seating);
    this.#listeners.status('open');
  }

  get place() {
    return this.places[this.index];
  }

  seek(index: number) {
    this.index = Math.max(0, Math.min(this.places.length - 1, index));
  }

  /** Run it as an effect, and the table follows the position, the seat and the open hands. */
  readonly show = orToast(async () => {
    const { index, place } = this;
    const { seat, bothHands, ownSeat } = this.#study;
    const { update, other } = (await this.#study.frames(place.hand, seat))[place.step];
    if (index !== this.index || seat !== this.#study.seat) return;
    const stepped = this.#shown?.index === index - 1 && this.#shown.seat === seat;
    this.#shown = { index, seat };
    const replayed = { other: bothHands ? other : null, stranger: seat !== ownSeat };
    const shown = { ...update, events: stepped ? update.events : [], replayed };
    this.#listeners.message(shown);
  });

  send() {}

  listen(listener: Listener) {
    return this.#listeners.add(listener);
  }

  close() {
    this.#listeners.status('closed');
  }
}
