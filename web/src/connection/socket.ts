import { LastingSocket } from '../api/lasting-socket';
import type { ClientMessage, ServerMessage } from '../api/types';
import { BaseConnection } from './base-connection';

/** A match on the server. It reconnects by itself, and nothing with an id is lost or done twice. */
export class SocketConnection extends BaseConnection {
  readonly #unanswered = new Map<string, ClientMessage>();
  readonly #socket: LastingSocket<ServerMessage, ClientMessage>;

  constructor(match: string) {
    super();
    this.#socket = new LastingSocket({
      path: `api/v1/matches/${encodeURIComponent(match)}/socket`,
      heartbeatMs: 10_000,
      retryMs: [200, 500, 1_000, 2_000, 3_000],
      opened: () => {
        for (const message of this.#unanswered.values()) this.#socket.send(message);
      },
      received: (message) => this.#receive(message),
      lost: () => this.setStatus('reconnecting'),
      turnedAway: () => this.close(),
    });
  }

  send(message: ClientMessage) {
    if (message.type !== 'ping' && message.id) this.#unanswered.set(message.id, message);
    this.#socket.send(message);
  }

  override close() {
    this.#socket.close();
    super.close();
  }

  #receive(message: ServerMessage) {
    if (message.type === 'accepted' || message.type === 'refused') {
      this.#unanswered.delete(message.id ?? '');
    }
    if (message.type === 'update') {
      this.#socket.settle();
      this.setStatus('open');
    }
    this.emit(message);
  }
}
