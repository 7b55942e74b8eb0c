import type { Frame } from '../api/types';
import { BaseConnection } from '../connection/base-connection';
import { orToast } from '../ui/toast.svelte';
import type { Study } from './study.svelte';

/** A connection whose far end is a record. It shows whichever position it is told to. */
export class Replay extends BaseConnection {
  /** Counts through the positions of the whole match. */
  index = $state(0);
  readonly places: { hand: number; step: number }[];

  readonly #study: Study;
  /** The hand on show, once it has come. */
  #frames = $state.raw<{ hand: number; all: Frame[] }>();
  #shown?: { index: number; seat: number };

  constructor(study: Study, hand: number, step: number) {
    super();
    this.#study = study;
    this.places = study.outline.hands.flatMap(({ moves }, index) =>
      Array.from({ length: moves + 1 }, (_, step) => ({ hand: index + 1, step })),
    );
    this.seek(this.places.findIndex((place) => place.hand === hand && place.step === step));
    this.emit(study.seating);
    this.setStatus('open');
  }

  get place() {
    return this.places[this.index];
  }

  /** Where to try again without changing seats: this seat's next move, or else its last. */
  get retryStep() {
    const steps = this.#framesOfHand.flatMap(({ update }, step) =>
      update.hand?.turn === this.#study.seat ? [step] : [],
    );
    return steps.find((step) => step >= this.place.step) ?? steps.at(-1);
  }

  /** The analysis board, set up with what the seat to move knew. */
  get analysisLink() {
    const position = this.#framesOfHand[this.place.step]?.position;
    return position ? `#/analysis/${position}` : undefined;
  }

  get #framesOfHand() {
    return this.#frames?.hand === this.place.hand ? this.#frames.all : [];
  }

  seek(index: number) {
    this.index = Math.max(0, Math.min(this.places.length - 1, index));
  }

  /** Run it as an effect, and the table follows the position, the seat and the open hands. */
  readonly show = orToast(async () => {
    const { index, place } = this;
    const { seat, bothHands, ownSeat } = this.#study;
    const all = await this.#study.frames(place.hand, seat);
    if (index !== this.index || seat !== this.#study.seat) return;
    this.#frames = { hand: place.hand, all };
    const { update, other } = all[place.step];
    const stepped = this.#shown?.index === index - 1 && this.#shown.seat === seat;
    this.#shown = { index, seat };
    const replayed = { other: bothHands ? other : null, stranger: seat !== ownSeat };
    const shown = { ...update, events: stepped ? update.events : [], replayed };
    this.emit(shown);
  });

  send() {}
}
