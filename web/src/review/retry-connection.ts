import { problemOf } from '../api/client';
import type { ClientMessage, Level, Retry, Seating } from '../api/types';
import type { Connection, Listener } from '../connection/connection';
import { Listeners } from '../connection/listeners';

/** One hand, played on from some point against the bot. Nothing is kept. */
export class RetryConnection implements Connection {
  readonly #listeners = new Listeners();
  readonly #ask: (moves: string[]) => Promise<Retry>;
  #moves: string[] = [];

  constructor(
    ask: (moves: string[]) => Promise<Retry>,
    seating: Seating,
    opponent: Promise<Level>,
  ) {
    this.#ask = ask;
    Promise.all([this.#ask([]), opponent]).then(
      ([start, { id, name, face }]) => {
        const seat = start.updates[0].seat ?? 0;
        const players: typeof seating.players = [...seating.players];
        players[seat] = { ...players[seat], bot: null };
        players[1 - seat] = { ...players[1 - seat], name, avatar: face, bot: id, rating: null };
        this.#listeners.message({ ...seating, players });
        this.#listeners.status('open');
        this.#show(start);
      },
      (error) => {
        this.#refuse(error);
        this.close();
      },
    );
  }

  send(message: ClientMessage) {
    if (message.type !== 'command') return;
    this.#ask([...this.#moves, message.command]).then(
      (retry) => this.#show(retry),
      (error) => this.#refuse(error),
    );
  }

  listen(listener: Listener) {
    return this.#listeners.add(listener);
  }

  close() {
    this.#listeners.status('closed');
  }

  #show({ moves, updates }: Retry) {
    this.#moves = moves;
    for (const update of updates) this.#listeners.message(update);
  }

  #refuse(error: unknown) {
    this.#listeners.message({ type: 'refused', id: null, ...problemOf(error) });
  }
}
