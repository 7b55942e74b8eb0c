import { refusalText } from '../api/client';
import type { Refused, Seating, ServerMessage, Update } from '../api/types';
import { randomId } from '../browser/random-id';
import type { Connection, Status } from '../connection/connection';
import { handshakeCommand } from '../fairness/handshake';
import { inDays } from '../rules/paces';
import { toast } from '../ui/toast.svelte';
import { Pacer } from './pacer.svelte';
import { missedHand, moveOnFrom } from './slow/missed-hand';

/** Another tab or the clock got there first, and the next update will show as much. */
const LOST_A_RACE = /^(table\.(stale|ready|dealt)|shuffle\.(pledged|contributed))$/;

/** One player's time at one table: what has come in over the connection, and what goes out. */
export class Sitting {
  status = $state<Status>('connecting');
  seating = $state.raw<Seating | null>(null);
  /** The command that is on its way. */
  sent = $state<string | null>(null);
  refusal = $state.raw<Refused | null>(null);
  /** The newest update and when it came. The clocks follow this, however far the cards lag. */
  latest = $state.raw<{ update: Update; at: number } | null>(null);

  readonly pacer = new Pacer((seat) => {
    const player = this.seating?.players[seat];
    return Boolean(player?.bot || player?.owner);
  });
  readonly #connection: Connection;
  #handshakeSent: string | null = null;
  /** The next hand, while the player is still looking at the end of the last. */
  #heldBack: Update | null = null;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Whether a move made now would answer the position on show. */
  get attentive() {
    return this.status === 'open' && !this.pacer.busy && !this.sent;
  }

  /** Whether each turn has a deadline in days. */
  get slow() {
    return this.seating !== null && inDays(this.seating.pace);
  }

  /** There a match that is not played is lost, and an organiser may stop one. */
  get inTournament() {
    return this.seating?.capabilities.again === 'event';
  }

  /** Returns a function that leaves the table. */
  listen() {
    const stop = this.#connection.listen({
      message: (message) => this.#receive(message),
      status: (status) => (this.status = status),
    });
    return () => {
      stop();
      this.pacer.stop();
    };
  }

  play(command: string) {
    if (!this.attentive) return;
    this.sent = command;
    this.send(command);
  }

  /** From a hand's result to the next hand, which in a slow match may be dealt already. */
  moveOn() {
    const dealt = this.#heldBack;
    if (!dealt) return this.play('ready');
    moveOnFrom(dealt);
    this.#heldBack = null;
    this.pacer.add({ ...dealt, events: [{ kind: 'deal', seat: null, action: null, card: null }] });
  }

  /** For commands that hold whatever the position, such as resigning. */
  send(command: string) {
    const seq = this.latest?.update.seq ?? 0;
    this.#connection.send({ type: 'command', id: randomId(), seq, command });
  }

  #receive(message: ServerMessage) {
    if (message.type === 'seating') {
      this.seating = message;
    } else if (message.type === 'refused') {
      this.sent = null;
      this.refusal = message;
      if (this.latest && !LOST_A_RACE.test(message.code)) toast(refusalText(message));
    } else if (message.type === 'update') {
      this.sent = null;
      this.latest = { update: message, at: performance.now() };
      this.#show(message);
      this.#shakeHands(message);
    }
  }

  #show(update: Update) {
    const missed = missedHand(update);
    // Its events do not lead on from the hand that was on show.
    this.pacer.add(missed ?? (this.#heldBack ? { ...update, events: [] } : update));
    this.#heldBack = missed && update;
  }

  #shakeHands(update: Update) {
    const command = handshakeCommand(update);
    if (!command || command === this.#handshakeSent) return;
    this.#handshakeSent = command;
    this.send(command);
  }
}
