import { on } from 'svelte/events';
import { SERVER } from './client';
import { nameDeletedPlayers } from './deleted-players';
import { checkSession, openSession } from './session.svelte';

const PATIENCE_MS = 5_000;

interface Options<Incoming> {
  path: string;
  heartbeatMs: number;
  /** The wait after each failure in a row. The last is repeated. */
  retryMs: number[];
  opened(): void;
  received(message: Incoming): void;
  lost(): void;
  /** The server has said that asking again would not help. Without this, it is asked again. */
  turnedAway?(): void;
}

/** A socket that opens again whenever it drops, or the server stops answering. */
export class LastingSocket<Incoming extends { type: string; code?: string }, Outgoing> {
  readonly #options: Options<Incoming>;
  readonly #stopWatching: (() => void)[];
  #socket: WebSocket | null = null;
  #failures = 0;
  #closed = false;
  #awaitingAnswer = false;
  /** Whichever comes next: a heartbeat, giving up on an answer, or another attempt. */
  #timer?: ReturnType<typeof setTimeout>;

  constructor(options: Options<Incoming>) {
    this.#options = options;
    // A phone drops a background socket without saying so.
    const wake = () => !document.hidden && this.wake();
    this.#stopWatching = [
      on(document, 'visibilitychange', wake),
      on(window, 'pageshow', wake),
      on(window, 'online', wake),
    ];
    void this.#connect();
  }

  /** The server must answer it. While there is no socket, it is dropped. */
  send(message: Outgoing | { type: 'ping' }) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (!this.#awaitingAnswer) this.#after(PATIENCE_MS, () => this.#retry());
    this.#awaitingAnswer = true;
  }

  /** This socket has proved good, so the next failure starts from the shortest wait. */
  settle() {
    this.#failures = 0;
  }

  /** Checks the socket now, or cuts short the wait for another. */
  wake() {
    if (this.#socket) this.send({ type: 'ping' });
    else void this.#connect();
  }

  close() {
    this.#closed = true;
    this.#hangUp();
    for (const stop of this.#stopWatching) stop();
  }

  async #connect() {
    const known = await openSession().then(
      () => true,
      () => false,
    );
    if (this.#closed || this.#socket) return;
    if (!known) return this.#retry();

    const { path, opened, turnedAway } = this.#options;
    const socket = new WebSocket(SERVER.replace(/^http/, 'ws') + path);
    this.#socket = socket;
    this.#after(2 * PATIENCE_MS, () => this.#retry());
    socket.onopen = opened;
    socket.onmessage = ({ data }) => this.#receive(nameDeletedPlayers(JSON.parse(data)));
    socket.onclose = ({ code }) =>
      turnedAway && code >= 4400 && code < 4500 ? turnedAway() : this.#retry();
  }

  #receive(message: Incoming) {
    this.#awaitingAnswer = false;
    this.#after(this.#options.heartbeatMs, () => this.send({ type: 'ping' }));
    // Signed out, unless another tab has only replaced the cookie.
    if (message.type === 'refused' && message.code === 'session.missing') {
      void checkSession();
      return this.#retry();
    }
    // The message may or may not be stored. Sending it again on a new socket is safe either way.
    if (message.type === 'refused' && message.code === 'server.unavailable') return this.#retry();
    this.#options.received(message);
  }

  #retry() {
    this.#hangUp();
    const { retryMs, lost } = this.#options;
    lost();
    // Spread out, so that a restarted server does not meet everyone at the same instant.
    const wait = retryMs[Math.min(this.#failures++, retryMs.length - 1)] * (0.5 + Math.random());
    this.#after(wait, () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#awaitingAnswer = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #after(milliseconds: number, act: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
