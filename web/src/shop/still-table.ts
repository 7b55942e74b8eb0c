import type { ClientMessage, Seating, Update } from '../api/types';
import { BaseConnection } from '../connection/base-connection';
import { opening, seating } from '../learn/generated/demonstration.json';

/** A connection to a deal that nobody plays, for trying things on. It echoes whatever is said. */
export class StillTable extends BaseConnection {
  #said = 0;

  constructor() {
    super();
    this.setStatus('open');
    this.emit(opening as unknown as Update);
  }

  seat(name: string, avatar: string) {
    const [own, bot] = seating.players;
    this.emit({ ...seating, players: [{ ...own, name, avatar }, bot] } as Seating);
  }

  send(message: ClientMessage) {
    if (message.type !== 'chat') return;
    this.emit({ ...message, id: String(++this.#said), seat: 0, at: Date.now() });
  }
}
