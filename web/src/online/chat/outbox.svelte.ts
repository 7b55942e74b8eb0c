import { recall, remember } from '../../storage';

export interface Unsent {
  id: string;
  /** A room and a seat in it. */
  from: string;
  content: string;
  /** The server said no, so it goes again only if the player asks. */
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

  /** Most answers are to moves, and are none of its business. */
  answered(id: string | null, accepted: boolean) {
    if (!this.#messages.some((message) => message.id === id)) return;
    this.#change((all) =>
      accepted
        ? all.filter((message) => message.id !== id)
        : all.map((message) => (message.id === id ? { ...message, refused: true } : message)),
    );
  }

  // The same change is made to each copy, since the stored one holds other tabs' messages too.
  #change(change: (all: Unsent[]) => Unsent[]) {
    this.#messages = change(this.#messages);
    remember('unsent', change(stored() ?? []));
  }
}

export const outbox = new Outbox();
