import type { Seating, ServerMessage, Update } from '../api/types';
import type { Listener, Status } from './connection';

/** The listening half of any connection. A late listener is brought up to date at once. */
export class Listeners {
  #listeners = new Set<Listener>();
  #status: Status = 'connecting';
  #seating?: Seating;
  #update?: Update;

  add(listener: Listener) {
    this.#listeners.add(listener);
    listener.status?.(this.#status);
    if (this.#seating) listener.message(this.#seating);
    if (this.#update) listener.message({ ...this.#update, events: [] });
    return () => void this.#listeners.delete(listener);
  }

  message(message: ServerMessage) {
    if (message.type === 'seating') this.#seating = message;
    if (message.type === 'update') this.#update = message;
    for (const listener of this.#listeners) listener.message(message);
  }

  status(status: Status) {
    if (status === this.#status) return;
    this.#status = status;
    for (const listener of this.#listeners) listener.status?.(status);
  }
}
