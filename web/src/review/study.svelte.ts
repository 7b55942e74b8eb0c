/** A finished match that is being looked at, wherever it came from. */

import { ApiError, answer, api, once } from '../api/client';
import { openSession, session } from '../api/session.svelte';
import type { Outline, Schemas, Seating } from '../api/types';
import { ask } from '../offline/engine/engine.svelte';
import { lastPlayer } from '../offline/saves/record';
import { savedMatch } from '../offline/saves/store';
import { recall, remember } from '../storage';
import { framesOf, outlineOf, reviewOf } from './analyst';

type MatchRecord = Schemas['MatchRecord'];

const GONE = { code: 'record.not_found', message: 'That match is no longer on this device.' };

export class Study {
  /** The seat that the match is seen from. */
  seat: number;
  bothHands = $state(false);
  shareCode: string | null;

  readonly outline: Outline;
  /** The reader's own seat, if they played. */
  readonly ownSeat: number | null;
  readonly review = once(() => reviewOf({ record: this.outline.record }));
  readonly #frames = new Map<string, ReturnType<typeof framesOf>>();

  constructor(
    readonly source: string,
    readonly id: string,
    { outline, seat, share_code }: MatchRecord,
  ) {
    this.outline = outline;
    this.seat = $state(seat);
    this.shareCode = $state(share_code);
    this.ownSeat = source === 'match' || source === 'practice' ? seat : null;
  }

  get seating(): Seating {
    const { players } = this.outline;
    return { type: 'seating', kind: 'practice', players, room: null, spectators: 0, stake: 0 };
  }

  get link() {
    return `#/review/${this.source}/${this.id}`;
  }

  linkTo(screen: 'replay' | 'retry', hand: number, step: number) {
    return `#/${screen}/${this.source}/${this.id}/${hand}/${step}`;
  }

  nameOf(seat: number) {
    return seat === this.ownSeat ? 'You' : this.outline.players[seat].name;
  }

  frames(hand: number, seat: number) {
    const key = `${hand} ${seat}`;
    const frames = this.#frames.get(key) ?? framesOf({ record: this.outline.record, hand, seat });
    this.#frames.set(key, frames);
    frames.catch(() => this.#frames.delete(key));
    return frames;
  }
}

// Kept, so that going between the review and the table asks for nothing twice.
let current: Study | undefined;

export async function loadStudy(source: string, id: string) {
  if (current?.source !== source || current.id !== id) {
    current = new Study(source, id, await recordFrom(source, id));
  }
  return current;
}

/** Reads a file, and gives the link to its review. */
export async function openFile(file: Blob) {
  const outline = await outlineOf(file);
  remember('opened-record', outline.record);
  current = new Study('file', Date.now().toString(36), unshared(outline));
  return current.link;
}

const unshared = (outline: Outline): MatchRecord => {
  const seat = outline.players[0].bot && !outline.players[1].bot ? 1 : 0;
  return { outline, seat, share_code: null };
};

async function recordFrom(source: string, id: string): Promise<MatchRecord> {
  if (source === 'practice') return unshared(await outlineOnDevice(id));
  if (source === 'file') {
    const text = recall<string>('opened-record');
    if (!text) throw new ApiError(GONE);
    return unshared(await outlineOf(new Blob([text])));
  }
  await openSession();
  const request =
    source === 'shared'
      ? api.GET('/api/v1/replays/{code}', { params: { path: { code: id } } })
      : api.GET('/api/v1/matches/{match_id}/record', { params: { path: { match_id: id } } });
  return (await answer(request)) as MatchRecord;
}

async function outlineOnDevice(id: string) {
  const saved = await savedMatch(id);
  if (!saved) throw new ApiError(GONE);
  const me = session.me ?? lastPlayer();
  const outline = await ask<Outline>({ type: 'outline', saved, name: me?.name ?? 'Player' });
  if (me) outline.players[0].avatar = me.avatar;
  return outline;
}
