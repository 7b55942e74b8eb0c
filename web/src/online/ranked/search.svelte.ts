import { ApiError, answer, api } from '../../api/client';
import { poll } from '../../api/polling';
import { openSession } from '../../api/session.svelte';
import type { Schemas } from '../../api/types';
import { go } from '../../router.svelte';
import { toast } from '../../ui/toast.svelte';

export type SearchStatus = Schemas['SearchStatus'];

const POLL_MS = 800;

/** A place in a queue, kept for as long as the server is asked about it. It ends at a table. */
export class Search {
  status = $state.raw<SearchStatus | null>(null);
  /** The server is out of reach. The search goes on when it is back. */
  interrupted = $state(false);
  /** A stake search ran out, or was cancelled elsewhere, and its fee has gone back. */
  refunded = $state(false);
  /** Why the player may not search. */
  refusal = $state.raw<ApiError | null>(null);

  readonly #join: () => Promise<SearchStatus>;
  readonly #stopPolling: () => void;
  #asking: Promise<void> = Promise.resolve();
  #over = false;

  constructor(join: () => Promise<SearchStatus>) {
    this.#join = join;
    this.#stopPolling = poll(POLL_MS, () => (this.#asking = this.#ask()));
  }

  /** Leaves the queue. If an opponent was found first, their clock is running, so go and play. */
  async cancel() {
    if (this.#over) return;
    this.#end();
    // A request to join that was still on its way would undo the cancelling.
    await this.#asking;
    // Should this fail, the server drops a search that nobody asks about.
    const status = await answer(api.DELETE('/api/v1/search')).catch(() => null);
    if (!status?.match) return;
    toast('An opponent had just sat down.');
    go(`/match/${status.match}`);
  }

  async #ask() {
    try {
      await openSession();
      // A phone that slept for long enough has lost its place, and joins again.
      const queued = this.status?.state === 'searching';
      const paid = Boolean(this.status?.stake);
      this.status = await (queued ? answer(api.GET('/api/v1/search')) : this.#join());
      this.interrupted = false;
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
