import type { ClientMessage, ServerMessage } from '../api/types';

/** `closed` is final: the connection has given up, and a `refused` message said why. */
export type Status = 'connecting' | 'open' | 'reconnecting' | 'closed';

export interface Listener {
  message(message: ServerMessage): void;
  status?(status: Status): void;
}

/**
 * All that the table knows of the outside world.
 *
 * A connection sends a `seating` and then an `update`, once it has a listener. It answers each
 * command with a new update or a `refused`. Whoever made the connection closes it.
 */
export interface Connection {
  send(message: ClientMessage): void;
  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void;
  close(): void;
}
