import type { ClientMessage, Seating, Update } from '../api/types';
import type { Connection, Listener } from '../connection/connection';
import { Listeners } from '../connection/listeners';
import { opening, seating } from '../learn/generated/demonstration.json';

/** A connection to a deal that nobody plays, for trying things on. It echoes whatever is said. */
export class StillTable implements Connection {
  readonly #listeners = new Listeners();
  #said = 0;

  constructor() {
    this.#listeners.status('open');
    this.#listeners.message(opening as unknown as Update);
  }

  seat(name: string, avatar: string) {
    const [own, bot] = seating.players;
    this.#listeners.message({ ...seating, players: [{ ...own, name, avatar }, bot] } as Seating);
  }

  send(message: ClientMessage) {
    if (message.type !== 'chat') return;
    this.#listeners.message({ ...message, id: String(++this.#said), seat: 0, at: Date.now() });
  }

  listen(listener: Listener) {
    return this.#listeners.add(listener);
  }

  close() {
    this.#listeners.status('closed');
  }
}
