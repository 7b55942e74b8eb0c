import { tick } from 'svelte';
import type { ClientMessage, Update } from '../api/types';
import { BaseConnection } from '../connection/base-connection';
import { t } from '../language/words';
import type { Recording, Step } from './recording';

/** A connection whose far end is a recording. It goes a step at a time, at the table's pace. */
export class Playback extends BaseConnection {
  readonly steps: Step[];
  /** The newest that was sent. */
  update: Update;
  index = $state(0);
  /** The step's moves have been sent, and the table is still showing them. */
  moving = $state(false);
  /** How often the player has tried some other move during this step. */
  strays = $state(0);

  readonly #recording: Recording;

  /** It starts at step `from`, if there is one. */
  constructor(recording: Recording, from = 0) {
    super();
    this.#recording = recording;
    this.update = $state.raw(recording.opening);
    this.steps = recording.steps;
    if (from in this.steps) this.index = from;
  }

  get step() {
    return this.steps[this.index];
  }

  get atEnd() {
    return this.index === this.steps.length - 1;
  }

  /** Call this once the table is listening, or it would miss the deal. */
  start() {
    this.setStatus('open');
    const { seating } = this.#recording;
    const [player, opponent] = seating.players;
    const players: typeof seating.players = [{ ...player, name: t('common.you') }, opponent];
    this.emit({ ...seating, players });
    if (this.index) this.seek(this.index);
    else this.#show(this.#recording.opening);
  }

  /** Makes this step's moves, if it has any, and goes on to the next. */
  advance() {
    if (this.moving || this.atEnd) return;
    this.moving = this.step.changes.length > 0;
    if (!this.moving) return this.#turnTo(this.index + 1);
    for (const change of this.step.changes) this.#show({ ...this.update, ...change });
  }

  seek(index: number) {
    const changes = this.steps.slice(0, index).flatMap((step) => step.changes);
    this.#turnTo(index);
    this.#show(Object.assign({}, this.#recording.opening, ...changes, { events: [] }));
  }

  /** The table has finished showing `update`. */
  shown(update: Update) {
    if (this.moving && update.hand && update.seq === this.update.seq) this.#turnTo(this.index + 1);
  }

  async send(message: ClientMessage) {
    if (message.type !== 'command') return;
    // As with any connection, the table first sees its move go: that closes the knock dialog.
    await tick();
    const { move } = this.step;
    if (message.command === move) return this.advance();
    // The position again, and not a refusal, which the table would report as an error.
    this.#show({ ...this.update, events: [] });
    if (move) this.strays += 1;
    // A player who reaches for the cards has finished reading.
    else this.advance();
  }

  #turnTo(index: number) {
    this.index = index;
    this.moving = false;
    this.strays = 0;
  }

  #show(update: Update) {
    this.update = update;
    this.emit(update);
  }
}
