/** A finished match that is being looked at, wherever it came from. */

import { once } from '../api/client';
import { onPlayerLeft } from '../api/session.svelte';
import type { Outline, Seating } from '../api/types';
import { t } from '../language/words';
import { seatingOf } from '../offline/lone-seating';
import { download } from '../ui/download';
import { framesOf, outlineOf, reviewOf } from './analyst';
import { keepRecord } from './opened-records';
import { type Found, findMatch, fromFile } from './sources';

export class Study {
  /** The seat that the match is seen from. */
  seat: number;
  bothHands = $state(false);
  shareCode: string | null;

  readonly outline: Outline;
  readonly ownSeat: Found['ownSeat'];
  readonly matchId: Found['matchId'];
  readonly review = once(() => reviewOf({ record: this.outline.record }));
  readonly #frames = new Map<string, ReturnType<typeof framesOf>>();

  constructor(
    readonly source: string,
    readonly id: string,
    { outline, seat, share_code, ownSeat, matchId }: Found,
  ) {
    this.outline = outline;
    this.seat = $state(seat);
    this.shareCode = $state(share_code);
    this.ownSeat = ownSeat;
    this.matchId = matchId;
  }

  get seating(): Seating {
    return seatingOf(this.outline.players);
  }

  get link() {
    return `#/review/${this.source}/${this.id}`;
  }

  get mistakesLink() {
    return `#/puzzles/mistakes/${this.source}/${this.id}`;
  }

  linkTo(screen: 'replay' | 'retry', hand: number, step: number) {
    return `#/${screen}/${this.source}/${this.id}/${hand}/${step}`;
  }

  nameOf(seat: number) {
    return seat === this.ownSeat ? t('common.you') : this.outline.players[seat].name;
  }

  download() {
    const { played_on, players, record } = this.outline;
    const names = t('review.file_name', { first: players[0].name, second: players[1].name });
    const name = [played_on, names].filter(Boolean).join(' ');
    download(`${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.gin`, record);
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
onPlayerLeft(() => (current = undefined));

export async function loadStudy(source: string, id: string) {
  if (current?.source !== source || current.id !== id) {
    current = new Study(source, id, await findMatch(source, id));
  }
  return current;
}

/** Reads a file, and gives the link to its review. */
export async function openFile(file: Blob) {
  const outline = await outlineOf(file);
  current = new Study('file', await keepRecord(outline.record), await fromFile(outline));
  return current.link;
}
