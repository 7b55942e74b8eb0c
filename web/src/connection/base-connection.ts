import type { ClientMessage, Seating, ServerMessage, Update } from '../api/types';
import type { Connection, Listener, Status } from './connection';

/** The listening half of any connection. A late listener is brought up to date at once. */
export abstract class BaseConnection implements Connection {
  readonly #listeners = new Set<Listener>();
  #status: Status = 'connecting';
  #seating?: Seating;
  #update?: Update;

  abstract send(message: ClientMessage): void;

  listen(listener: Listener) {
    this.#listeners.add(listener);
    listener.status?.(this.#status);
    if (this.#seating) listener.message(this.#seating);
    if (this.#update) listener.message({ ...this.#update, events: [] });
    return () => void this.#listeners.delete(listener);
  }

  close() {
    this.setStatus('closed');
  }

  protected emit(message: ServerMessage) {
    if (message.type === 'seating') this.#seating = message;
    if (message.type === 'update') this.#update = message;
    for (const listener of this.#listeners) listener.message(message);
  }

  protected setStatus(status: Status) {
    if (status === this.#status) return;
    this.#status = status;
    for (const listener of this.#listeners) listener.status?.(status);
  }
}
