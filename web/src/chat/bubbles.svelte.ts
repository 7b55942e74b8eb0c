import type { Schemas } from '../api/types';

type Line = Schemas['Chat'];

const SHOWN_MS = { sticker: 3000, reaction: 3500, text: 6000 };
const GLANCE_MS = 1200;
const MS_PER_LETTER = 60;

/**
 * The speech bubble on show. A message waits until the one before it could have been read, and the
 * seats take turns, since two bubbles would overlap on a phone that is on its side.
 */
export class Bubbles {
  showing = $state.raw<Line | null>(null);

  readonly #waiting: { line: Line; own: boolean }[] = [];
  #beingRead = false;
  #timer?: ReturnType<typeof setTimeout>;

  /** Nobody needs time to read their `own` words, which lie over their cards. */
  add(line: Line, own: boolean) {
    this.#waiting.push({ line, own });
    if (!this.#beingRead) this.next();
  }

  next() {
    clearTimeout(this.#timer);
    const next = this.#waiting.shift();
    this.showing = next?.line ?? null;
    this.#beingRead = Boolean(next);
    if (!next) return;

    const { kind, content } = next.line;
    const read = kind === 'text' && !next.own;
    const needed = GLANCE_MS + (read ? content.length * MS_PER_LETTER : 0);
    const shown = next.own ? SHOWN_MS.sticker : SHOWN_MS[kind];
    this.#timer = setTimeout(() => {
      this.#beingRead = false;
      this.#timer = setTimeout(() => this.next(), this.#waiting.length ? 0 : shown - needed);
    }, needed);
  }
}
