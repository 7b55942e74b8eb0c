import { ApiError, problemOf } from '../api/client';
import { session } from '../api/session.svelte';
import type { ClientMessage, Hint, Rules, Seating, SendCommand } from '../api/types';
import { BaseConnection } from '../connection/base-connection';
import { t } from '../language/words';
import { ask } from './engine/engine.svelte';
import type { Position } from './engine/protocol';
import { lastPlayer } from './saves/record';
import { onSavedElsewhere, save, savedMatch, summaries } from './saves/store';
import { uploadFinished } from './saves/uploads';

/** Starts a match on the device, and gives its id. */
export async function startOnDevice(bot: string, rules: Rules) {
  const position = await ask({ type: 'start', bot, rules });
  await save(position);
  return position.update.match;
}

/** A match on the device. As on the server, each command is saved before it is shown. */
export class DeviceConnection extends BaseConnection {
  readonly #id: string;
  readonly #stopWatching: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  #shownSeq = -1;
  #closed = false;

  constructor(id: string) {
    super();
    this.#id = id;
    this.#stopWatching = onSavedElsewhere((changed) => {
      if (changed === id) this.#inTurn(() => this.#catchUp());
    });
    this.#inTurn(() => this.#open());
  }

  send(message: ClientMessage) {
    if (message.type === 'command') this.#inTurn(() => this.#command(message), message.id);
  }

  /** Null if it was refused, which the table reports. */
  hint(seq: number) {
    return new Promise<Hint | null>((resolve) => {
      this.#inTurn(async () => {
        const given = this.#command({ type: 'command', id: 'hint', command: 'hint', seq });
        resolve(given.catch(() => null));
        await given;
      });
    });
  }

  override close() {
    this.#closed = true;
    this.#stopWatching();
    super.close();
  }

  async #open() {
    const saved = await this.#saved();
    const position = await ask({ type: 'open', saved });
    const listed = (await summaries()).find(({ id }) => id === this.#id);
    // A summary that was lost is written again.
    if (!listed?.at) await save(position, saved);
    this.emit(withPlayer(position.seating));
    this.setStatus('open');
    await this.#show(position);
  }

  async #command({ id, command, seq }: SendCommand) {
    const saved = await this.#saved();
    const position = await ask({ type: 'command', saved, command, seq });
    if (!(await save(position, saved))) return this.#catchUp().then(() => null);
    this.emit({ type: 'accepted', id, seq: position.update.seq });
    await this.#show(position);
    return position.hint;
  }

  async #botMove({ saved }: Position) {
    const position = await ask({ type: 'bot-move', saved });
    await ((await save(position, saved)) ? this.#show(position) : this.#catchUp());
  }

  /** Shows what another tab has played. */
  async #catchUp() {
    const position = await ask({ type: 'open', saved: await this.#saved() });
    if (position.update.seq !== this.#shownSeq) await this.#show(position);
  }

  async #show(position: Position): Promise<void> {
    this.#shownSeq = position.update.seq;
    this.emit(position.update);
    if (position.update.result) uploadFinished();
    else if (position.botToMove && !this.#closed) await this.#botMove(position);
  }

  async #saved() {
    const saved = await savedMatch(this.#id);
    if (saved === undefined)
      throw new ApiError({ code: 'saved.missing', message: t('offline.not_here') });
    return saved;
  }

  #inTurn(step: () => Promise<unknown>, commandId: string | null = null) {
    this.#queue = this.#queue.then(step).catch((error) => {
      const { code, ...words } = problemOf(error);
      this.emit({ type: 'refused', id: commandId, code, ...words });
      if (code === 'table.stale') this.#inTurn(() => this.#catchUp());
      else if (isFatal(code)) this.close();
    });
  }
}

/** Whether a refusal is about the saved match or the engine, and not about one move. */
export const isFatal = (code: string) => /^(saved|engine)\./.test(code);

function withPlayer(seating: Seating): Seating {
  const [you, bot] = seating.players;
  const { name, avatar } = session.me ?? lastPlayer() ?? you;
  return { ...seating, players: [{ ...you, name, avatar }, bot] };
}
