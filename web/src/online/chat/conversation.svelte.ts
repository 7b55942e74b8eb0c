import { answer, api } from '../../api/client';
import type { Schemas, Seating, ServerMessage } from '../../api/types';
import type { Connection, Status } from '../../connection/connection';
import { RecentList } from './recent.svelte';

export type Line = Schemas['Chat'];

const BUBBLE_MS = { sticker: 3000, reaction: 3500, text: 6000 };

const mutedPlayers = new RecentList('muted');
const readLines = new RecentList('read');
// By room, so that both outlast the start of a rematch.
const transcripts = $state<Record<string, Line[]>>({});
const drafts = $state<Record<string, string>>({});

/** What is said at one table, and who is there to hear it. */
export class Conversation {
  seating = $state.raw<Seating | null>(null);
  /** Null for a spectator. */
  seat = $state<number | null>(null);
  connected = $state(false);
  /** What is showing at each seat. */
  bubbles = $state<(Line | null)[]>([null, null]);

  readonly match: string;
  readonly #connection: Connection;
  /** Text that was sent and has not come back. It returns to the draft if it never will. */
  #unheard = '';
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

  get unread() {
    return Boolean(this.#lastHeard && !readLines.has(this.#lastHeard.id));
  }

  markRead() {
    if (this.#lastHeard && this.unread) readLines.set(this.#lastHeard.id, true);
  }

  say(kind: Line['kind'], content: string) {
    this.#connection.send({ type: 'chat', kind, content });
  }

  sendDraft() {
    if (!this.connected || !this.draft.trim()) return;
    this.say('text', this.draft);
    [this.#unheard, this.draft] = [this.draft, ''];
  }

  get #place() {
    return this.seating?.room ?? this.match;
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
    if (this.connected) return;
    this.#behind = true;
    this.#restoreDraft();
  }

  #receive(message: ServerMessage) {
    if (message.type === 'seating') {
      this.seating = message;
    } else if (message.type === 'update') {
      this.seat = message.seat;
      if (this.#behind) void this.#catchUp();
    } else if (message.type === 'refused' && message.id === null) {
      this.#restoreDraft();
    } else if (message.type === 'chat') {
      if (message.seat === this.seat && message.kind === 'text') this.#unheard = '';
      this.#keep([message]);
      if (this.#audible(message)) this.#show(message);
    }
  }

  #restoreDraft() {
    if (this.#unheard) this.draft ||= this.#unheard;
    this.#unheard = '';
  }

  #show(line: Line) {
    this.bubbles[line.seat] = line;
    setTimeout(() => {
      if (this.bubbles[line.seat]?.id === line.id) this.bubbles[line.seat] = null;
    }, BUBBLE_MS[line.kind]);
  }

  async #catchUp() {
    this.#behind = false;
    if (this.seating?.kind !== 'private' || this.seat === null) return;
    const params = { path: { match_id: this.match } };
    // If this fails the socket is failing too, and we are back here once it has reconnected.
    this.#keep(
      await answer(api.GET('/api/v1/matches/{match_id}/chat', { params })).catch(() => []),
    );
  }

  #keep(lines: Line[]) {
    const byId = new Map([...this.#lines, ...lines].map((line) => [line.id, line]));
    transcripts[this.#place] = [...byId.values()].sort((a, b) => a.at - b.at);
  }
}
