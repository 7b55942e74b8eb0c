import { on } from 'svelte/events';
import { SERVER } from '../api/client';
import { checkSession, openSession } from '../api/session.svelte';
import type { ClientMessage, ServerMessage } from '../api/types';
import type { Connection, Listener } from './connection';
import { Listeners } from './listeners';

const HEARTBEAT_MS = 10_000;
const PATIENCE_MS = 5_000;
const RETRY_MS = [200, 500, 1_000, 2_000, 3_000];

/** A match on the server. It reconnects by itself, and nothing with an id is lost or done twice. */
export class SocketConnection implements Connection {
  readonly #url: string;
  readonly #listeners = new Listeners();
  readonly #unanswered = new Map<string, ClientMessage>();
  readonly #stopWatching: (() => void)[];
  #socket: WebSocket | null = null;
  #failures = 0;
  #closed = false;
  /** Whichever comes next: a heartbeat, giving up on an answer, or another attempt. */
  #timer?: ReturnType<typeof setTimeout>;

  constructor(match: string) {
    const path = `api/v1/matches/${encodeURIComponent(match)}/socket`;
    this.#url = SERVER.replace(/^http/, 'ws') + path;
    // A phone drops a background socket without saying so.
    const wake = () => !document.hidden && this.#wake();
    this.#stopWatching = [
      on(document, 'visibilitychange', wake),
      on(window, 'pageshow', wake),
      on(window, 'online', wake),
    ];
    void this.#connect();
  }

  listen(listener: Listener) {
    return this.#listeners.add(listener);
  }

  send(message: ClientMessage) {
    if (message.type !== 'ping' && message.id) this.#unanswered.set(message.id, message);
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#after(PATIENCE_MS, () => this.#retry());
  }

  close() {
    this.#closed = true;
    this.#hangUp();
    for (const stop of this.#stopWatching) stop();
    this.#listeners.status('closed');
  }

  async #connect() {
    const known = await openSession().then(
      () => true,
      () => false,
    );
    if (this.#closed || this.#socket) return;
    if (!known) return this.#retry();

    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#after(2 * PATIENCE_MS, () => this.#retry());
    socket.onopen = () => {
      for (const message of this.#unanswered.values()) this.send(message);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    // The server closes with 44xx when asking again would not help.
    socket.onclose = ({ code }) => (code >= 4400 && code < 4500 ? this.close() : this.#retry());
  }

  #receive(message: ServerMessage) {
    this.#after(HEARTBEAT_MS, () => this.send({ type: 'ping' }));
    // Signed out, unless another tab has only replaced the cookie.
    if (message.type === 'refused' && message.code === 'session.missing') {
      void checkSession();
      return this.#retry();
    }
    // The message may or may not be stored. Sending it again on a new socket is safe either way.
    if (message.type === 'refused' && message.code === 'server.unavailable') return this.#retry();
    if (message.type === 'accepted' || message.type === 'refused') {
      this.#unanswered.delete(message.id ?? '');
    }
    if (message.type === 'update') {
      this.#failures = 0;
      this.#listeners.status('open');
    }
    this.#listeners.message(message);
  }

  #wake() {
    if (this.#socket) this.send({ type: 'ping' });
    else void this.#connect();
  }

  #retry() {
    this.#hangUp();
    this.#listeners.status('reconnecting');
    // Spread out, so that a restarted server does not meet everyone at the same instant.
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] * (0.5 + Math.random());
    this.#after(wait, () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #after(milliseconds: number, act: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
