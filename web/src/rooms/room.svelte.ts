import { attention } from '../api/attention.svelte';
import { ApiError, answer, api } from '../api/client';
import { followNews } from '../api/news.svelte';
import { poll } from '../api/polling';
import { openSession } from '../api/session.svelte';
import type { Schemas } from '../api/types';

/** As it comes from the client, which widens pairs to arrays. */
export type Room = Omit<Schemas['Room'], 'tally' | 'wants_rematch'> & {
  tally: number[];
  wants_rematch: boolean[];
};

/** A room's news goes to its two seats, so anyone else has to ask. */
const ONLOOKER_MS = 2000;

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
export const mayFollow = (room: Room) => !room.clocked || room.seat === null || attention.looking;

/** A room as it stands, for as long as someone is looking at it. */
export class WatchedRoom {
  room = $state.raw<Room | null>(null);
  /** Why the last look failed. Unless it is a passing one, that was the last. */
  problem = $state.raw<ApiError | null>(null);

  readonly #code: string;
  readonly #stops: (() => void)[];
  #looks = 0;

  constructor(code: string) {
    this.#code = code;
    const lookOn = async () => {
      if (this.room?.seat === null && !document.hidden) await this.#look().catch(() => {});
    };
    this.#stops = [followNews('room', () => this.#look()), poll(ONLOOKER_MS, lookOn)];
  }

  stop = () => {
    for (const stop of this.#stops) stop();
  };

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
    const looks = this.#looks;
    const room = await request;
    // News of the other player's answer may have overtaken ours, so only a new look is sure.
    if (looks === this.#looks) this.room = room;
    this.#look().catch(() => {});
  }

  async #look() {
    const look = ++this.#looks;
    try {
      const room = await findRoom(this.#code);
      if (look === this.#looks) this.room = room;
      this.problem = null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.problem = error;
      if (error.passing) throw error;
      this.stop();
    }
  }
}
