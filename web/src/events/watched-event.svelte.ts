import { answer, api } from '../api/client';
import { news, onNews } from '../api/news.svelte';
import { ticking } from '../browser/ticking';
import type { Tournament } from './types';

const FIRST_PAGE = 50;
/** More than any event has, with those who withdrew. */
const EVERYONE = 2_000;
/** While there is no socket. */
const POLL_MS = 5_000;

const onShow = new Set<WatchedEvent>();

export const loadEvent = (event_id: string, round?: number, limit = EVERYONE) =>
  answer(
    api.GET('/api/v1/events/{event_id}', {
      params: { path: { event_id }, query: { round, limit } },
    }),
  ) as Promise<Tournament>;

/** After a change of the player's own, without waiting for the news of it. */
export const readAgain = () => Promise.allSettled([...onShow].map((watched) => watched.read()));

/** An event, kept up to date from its first `read` on. Make it in a component. */
export class WatchedEvent {
  event = $state.raw<Tournament>();
  /** The last read failed, so what is on show may be out of date. */
  behind = $state(false);

  readonly #id: string;
  readonly #round?: number;
  readonly #tick = ticking(500);
  #limit: number;
  #clockAhead = 0;
  #asked = 0;
  #answered = 0;

  constructor(id: string, { whole = false, round }: { whole?: boolean; round?: number } = {}) {
    this.#id = id;
    this.#round = round;
    this.#limit = whole ? EVERYONE : FIRST_PAGE;
    $effect(() => onNews(`event:${id}`, this.read));
    $effect(() => {
      onShow.add(this);
      return () => onShow.delete(this);
    });
    $effect(() => {
      if (news.connected) return;
      const timer = setInterval(() => this.read().catch(() => {}), POLL_MS);
      return () => clearInterval(timer);
    });
  }

  /** By the server's clock, since a television's is often wrong. */
  get now() {
    return this.#tick() - this.#clockAhead;
  }

  get limit() {
    return this.#limit;
  }

  /** Whether there are players beyond those listed. */
  get partial() {
    return (this.event?.standing_count ?? 0) > this.#limit;
  }

  readonly showEveryone = () => {
    this.#limit = EVERYONE;
    return this.read();
  };

  readonly read = async () => {
    const asked = ++this.#asked;
    const event = await loadEvent(this.#id, this.#round, this.#limit).catch((error) => {
      if (asked > this.#answered) this.behind = true;
      throw error;
    });
    if (asked < this.#answered) return;
    this.#answered = asked;
    this.#clockAhead = Date.now() - event.now;
    this.event = event;
    this.behind = false;
    // An organiser may need any pairing.
    if (event.you.organiser && this.partial) await this.showEveryone();
  };
}
