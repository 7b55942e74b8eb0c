import { problemOf } from '../api/client';
import type { ClientMessage, Update } from '../api/types';
import type { Connection, Listener } from '../connection/connection';
import { Listeners } from '../connection/listeners';
import { loneSeating } from '../offline/lone-seating';
import { addAnswer, answerTo } from './answers.svelte';
import { type Puzzle, tableFor, type Verdict, verdictOn } from './questions';

/** A puzzle as it is set on some day. */
export interface Setting {
  puzzle: Puzzle;
  day: number;
  daily?: boolean;
}

/** A connection whose far end takes one move, and says what the coach makes of it. */
export class Attempt implements Connection {
  verdict = $state.raw<Verdict | null>(null);

  readonly #listeners = new Listeners();

  /** A puzzle that has been answered that day opens on its verdict. */
  static async open(setting: Setting) {
    const { puzzle, day } = setting;
    const given = answerTo(puzzle.id, day);
    const attempt = new Attempt(setting, await tableFor(puzzle));
    attempt.#show(given ? await verdictOn(puzzle, given.move) : null);
    return attempt;
  }

  constructor(
    readonly setting: Setting,
    readonly update: Update,
  ) {
    this.#listeners.message(loneSeating());
    this.#listeners.status('open');
  }

  send(message: ClientMessage) {
    if (message.type !== 'command') return;
    const { puzzle, day, daily = false } = this.setting;
    verdictOn(puzzle, message.command).then(
      (verdict) => {
        const { played: move, solved } = verdict;
        const rating = puzzle.rating ?? null;
        addAnswer({ puzzle: puzzle.id, day, at: Date.now(), move, solved, daily, rating });
        this.#show(verdict);
      },
      (error) => this.#listeners.message({ type: 'refused', id: null, ...problemOf(error) }),
    );
  }

  listen(listener: Listener) {
    return this.#listeners.add(listener);
  }

  close() {
    this.#listeners.status('closed');
  }

  #show(verdict: Verdict | null) {
    this.verdict = verdict;
    // As in a replay, the table then asks for nothing.
    const shown = verdict ? { replayed: { other: null, stranger: false } } : {};
    this.#listeners.message({ ...this.update, ...shown });
  }
}
