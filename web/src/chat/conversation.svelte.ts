import { answer, api } from '../api/client';
import { onPlayerLeft } from '../api/session.svelte';
import type { Schemas, Seating, ServerMessage } from '../api/types';
import { randomId } from '../browser/random-id';
import { RecentList } from '../browser/recent-list.svelte';
import type { Connection, Status } from '../connection/connection';
import { Bubbles } from './bubbles.svelte';
import { outbox, type Unsent } from './outbox.svelte';

export type Line = Schemas['Chat'];

const mutedPlayers = new RecentList('muted');
const readLines = new RecentList('read');
// By room, so that both outlast the start of a rematch.
const transcripts = $state<Record<string, Line[]>>({});
const drafts = $state<Record<string, string>>({});

// The next player may watch the same match, and is not to read what was said there.
onPlayerLeft(() => {
  for (const place of Object.keys(transcripts)) delete transcripts[place];
});

/** What is said at one table, and who is there to hear it. */
export class Conversation {
  seating = $state.raw<Seating | null>(null);
  /** Null for a spectator. */
  seat = $state<number | null>(null);
  connected = $state(false);
  readonly bubbles = new Bubbles();

  readonly match: string;
  readonly #connection: Connection;
  /** Something may have been said while we had no socket. */
  #behind = true;

  constructor(connection: Connection, match: string) {
    this.#connection = connection;
    this.match = match;
    connection.listen({
      message: (message) => this.#receive(message),
      status: (status) => this.#follow(status),
    });
  }

  get opponent() {
    return this.seat === null ? undefined : this.seating?.players[1 - this.seat];
  }

  get draft() {
    return drafts[this.#place] ?? '';
  }

  set draft(text) {
    drafts[this.#place] = text;
  }

  get muted() {
    return mutedPlayers.has(this.opponent?.player_id ?? '');
  }

  set muted(muted) {
    mutedPlayers.set(this.opponent?.player_id ?? '', muted);
  }

  get lines() {
    return this.#lines.filter((line) => this.#audible(line));
  }

  /** Text that the server has not accepted yet, oldest first. */
  get unsent() {
    return outbox.from(this.#sender);
  }

  get unread() {
    return Boolean(this.#lastHeard && !readLines.has(this.#lastHeard.id));
  }

  nameAt(seat: number) {
    return this.seating?.players[seat].name ?? '';
  }

  markRead() {
    if (this.#lastHeard && this.unread) readLines.set(this.#lastHeard.id);
  }

  say(kind: Line['kind'], content: string, id = randomId()) {
    if (kind === 'text') outbox.add({ id, from: this.#sender, content });
    this.#connection.send({ type: 'chat', id, kind, content });
  }

  sendDraft() {
    if (!this.draft.trim()) return;
    this.say('text', this.draft);
    this.draft = '';
  }

  /** Returns a refused message to the draft. */
  takeBack({ id, content }: Unsent) {
    this.draft = `${this.draft} ${content}`.trim();
    outbox.remove(id);
  }

  get #place() {
    return this.seating?.room ?? this.match;
  }

  get #sender() {
    return `${this.#place}/${this.seat}`;
  }

  get #lines() {
    return transcripts[this.#place] ?? [];
  }

  get #lastHeard() {
    return this.lines.findLast((line) => line.kind === 'text' && line.seat !== this.seat);
  }

  #audible(line: Line) {
    return line.seat === this.seat || !this.muted;
  }

  #follow(status: Status) {
    this.connected = status === 'open';
    if (!this.connected) this.#behind = true;
  }

  #receive(message: ServerMessage) {
    if (message.type === 'seating') {
      this.seating = message;
    } else if (message.type === 'update') {
      this.#sit(message.seat);
      if (this.#behind) void this.#catchUp();
    } else if (message.type === 'accepted') {
      outbox.remove(message.id);
    } else if (message.type === 'refused') {
      outbox.markRefused(message.id);
    } else if (message.type === 'chat' && !this.#lines.some(({ id }) => id === message.id)) {
      this.#keep([message]);
      if (this.#audible(message)) {
        this.bubbles.add(message, message.seat === this.seat);
      }
    }
  }

  /** What an earlier page left unsent goes now. From then on, the connection sees to resending. */
  #sit(seat: number | null) {
    if (seat === this.seat) return;
    this.seat = seat;
    for (const { id, content, refused } of this.unsent) if (!refused) this.say('text', content, id);
  }

  async #catchUp() {
    this.#behind = false;
    if (this.seating?.capabilities.chat !== 'text') return;
    const params = { path: { match_id: this.match }, query: { whole_room: true } };
    const lines = await answer(api.GET('/api/v1/matches/{match_id}/chat', { params })).catch(
      () => null,
    );
    if (lines) this.#keep(lines);
    // The next update asks again.
    else this.#behind = true;
  }

  #keep(lines: Line[]) {
    const byId = new Map([...this.#lines, ...lines].map((line) => [line.id, line]));
    transcripts[this.#place] = [...byId.values()].sort((a, b) => a.at - b.at);
  }
}
