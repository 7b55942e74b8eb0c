import { ApiError, answer, api } from '../api/client';
import { poll } from '../api/polling';
import { openSession } from '../api/session.svelte';
import type { Schemas } from '../api/types';
import { attention } from './attention.svelte';

/** As it comes from the client, which widens pairs to arrays. */
export type Room = Omit<Schemas['Room'], 'tally' | 'wants_rematch'> & {
  tally: number[];
  wants_rematch: boolean[];
};

const POLL_MS = 1000;

const pathTo = (code: string) => ({ params: { path: { code } } });

export async function findRoom(code: string): Promise<Room> {
  await openSession();
  return answer(api.GET('/api/v1/rooms/{code}', pathTo(code)));
}

/** Whoever has the seat that is not yours. */
export const otherPlayer = (room: Room) => (room.seat === 0 ? room.friend : room.host);

export const hasOffered = (room: Room) => room.seat !== null && room.wants_rematch[room.seat];

export const isInvited = (room: Room) => room.seat !== null && room.wants_rematch[1 - room.seat];

/** Opening a clocked match's table says that the player is there, so it has to be true. */
export const mayFollow = (room: Room) => !room.clocked || room.seat === null || attention.here;

/** A room as it stands, for as long as someone is looking at it. */
export class WatchedRoom {
  room = $state.raw<Room | null>(null);
  /** Why the last look failed. Unless it is a passing one, that was the last. */
  problem = $state.raw<ApiError | null>(null);

  readonly stop: () => void;
  readonly #code: string;
  #changes = 0;

  constructor(code: string, pauseMs = POLL_MS) {
    this.#code = code;
    this.stop = poll(pauseMs, () => this.#look());
  }

  join() {
    return this.#change(answer(api.POST('/api/v1/rooms/{code}/seat', pathTo(this.#code))));
  }

  wantRematch(wanted: boolean) {
    const send = wanted ? api.PUT : api.DELETE;
    return this.#change(answer(send('/api/v1/rooms/{code}/rematch', pathTo(this.#code))));
  }

  close() {
    return answer(api.DELETE('/api/v1/rooms/{code}', pathTo(this.#code)));
  }

  async #change(request: Promise<Room>) {
    this.room = await request;
    this.#changes += 1;
  }

  async #look() {
    const changes = this.#changes;
    try {
      const room = await findRoom(this.#code);
      // A look that set off before our own change would show it undone.
      if (changes === this.#changes) this.room = room;
      this.problem = null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.problem = error;
      if (!error.passing) this.stop();
    }
  }
}
