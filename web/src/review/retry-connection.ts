import { problemOf } from '../api/client';
import type { ClientMessage, Level, Retry, Seating } from '../api/types';
import { BaseConnection } from '../connection/base-connection';

/** One hand, played on from some point against the bot. Nothing is kept. */
export class RetryConnection extends BaseConnection {
  readonly #ask: (moves: string[]) => Promise<Retry>;
  #moves: string[] = [];

  constructor(
    ask: (moves: string[]) => Promise<Retry>,
    seating: Seating,
    opponent: Promise<Level>,
  ) {
    super();
    this.#ask = ask;
    Promise.all([this.#ask([]), opponent]).then(
      ([start, { id, name, face }]) => {
        const seat = start.updates[0].seat ?? 0;
        const players: typeof seating.players = [...seating.players];
        players[seat] = { ...players[seat], bot: null };
        players[1 - seat] = { ...players[1 - seat], name, avatar: face, bot: id, rating: null };
        this.emit({ ...seating, players });
        this.setStatus('open');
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

  #show({ moves, updates }: Retry) {
    this.#moves = moves;
    for (const update of updates) this.emit(update);
  }

  #refuse(error: unknown) {
    this.emit({ type: 'refused', id: null, ...problemOf(error) });
  }
}
