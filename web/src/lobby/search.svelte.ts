import { ApiError, answer, api } from '../api/client';
import { poll } from '../api/polling';
import { openSession } from '../api/session.svelte';
import { go } from '../browser/router.svelte';
import { queueEntry, type SearchStatus } from './queue-entry.svelte';

const POLL_MS = 800;

/** A place in a queue, kept for as long as the server is asked about it. It ends at a table. */
export class Search {
  status = $state.raw<SearchStatus | null>(null);
  /** The server is out of reach. The search goes on when it is back. */
  interrupted = $state(false);
  /** A stake search ran out, or was cancelled elsewhere, and its fee has gone back. */
  refunded = $state(false);
  /** Someone was waiting too, whom the day's limit between two players kept away. */
  capped = $state(false);
  /** Why the player may not search. */
  refusal = $state.raw<ApiError | null>(null);

  readonly #join: () => Promise<SearchStatus>;
  readonly #earlierCancel = queueEntry.stay();
  readonly #stopPolling: () => void;
  #asking: Promise<void> = Promise.resolve();
  #over = false;

  constructor(join: () => Promise<SearchStatus>) {
    this.#join = join;
    this.#stopPolling = poll(POLL_MS, () => (this.#asking = this.#ask()));
  }

  cancel() {
    if (this.#over) return;
    this.#end();
    void queueEntry.leave(this.status?.state === 'searching' ? this.status : null, this.#asking);
  }

  async #ask() {
    try {
      await Promise.all([openSession(), this.#earlierCancel]);
      // A phone that slept for long enough has lost its place, and joins again.
      const queued = this.status?.state === 'searching';
      const paid = Boolean(this.status?.stake);
      this.status = await (queued ? answer(api.GET('/api/v1/search')) : this.#join());
      this.interrupted = false;
      this.capped ||= this.status.capped;
      // Joining again would pay again, which is for the player to choose.
      this.refunded = paid && this.status.state === 'idle';
      if (this.refunded) this.#end();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.interrupted = error.passing;
      if (!error.passing) {
        this.refusal = error;
        this.#end();
      }
    }
    if (this.status?.match && !this.#over) {
      this.#end();
      go(`/match/${this.status.match}`, { replace: true });
    }
  }

  #end() {
    this.#over = true;
    this.#stopPolling();
  }
}
