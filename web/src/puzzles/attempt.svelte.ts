import { problemOf } from '../api/client';
import type { ClientMessage, Update } from '../api/types';
import { BaseConnection } from '../connection/base-connection';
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
export class Attempt extends BaseConnection {
  verdict = $state.raw<Verdict | null>(null);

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
    super();
    this.emit(loneSeating());
    this.setStatus('open');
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
      (error) => this.emit({ type: 'refused', id: null, ...problemOf(error) }),
    );
  }

  #show(verdict: Verdict | null) {
    this.verdict = verdict;
    // As in a replay, the table then asks for nothing.
    const shown = verdict ? { replayed: { other: null, stranger: false } } : {};
    this.emit({ ...this.update, ...shown });
  }
}
