import { onPlayerLeft } from '../api/session.svelte';
import { recall, remember } from '../browser/storage';

export interface Unsent {
  id: string;
  /** A room and a seat in it. */
  from: string;
  content: string;
  /** The server said no, so it waits for the player to take it back. */
  refused?: boolean;
}

const stored = () => recall<Unsent[]>('unsent');

/** Text that the server has yet to accept. It outlasts a reload and the start of a rematch. */
class Outbox {
  #messages = $state.raw(stored() ?? []);

  from(place: string) {
    return this.#messages.filter((message) => message.from === place);
  }

  add(message: Unsent) {
    this.#change((all) => [...all.filter(({ id }) => id !== message.id), message]);
  }

  remove(id: string | null) {
    if (this.#holds(id)) this.#change((all) => all.filter((message) => message.id !== id));
  }

  clear() {
    this.#change(() => []);
  }

  markRefused(id: string | null) {
    if (!this.#holds(id)) return;
    this.#change((all) => all.map((each) => (each.id === id ? { ...each, refused: true } : each)));
  }

  /** Most of the server's answers are to moves. */
  #holds(id: string | null) {
    return this.#messages.some((message) => message.id === id);
  }

  // The same change is made to each copy, since the stored one holds other tabs' messages too.
  #change(change: (all: Unsent[]) => Unsent[]) {
    this.#messages = change(this.#messages);
    remember('unsent', change(stored() ?? []));
  }
}

export const outbox = new Outbox();

onPlayerLeft(() => outbox.clear());
