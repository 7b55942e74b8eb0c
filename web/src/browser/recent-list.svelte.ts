import { recall, remember } from './storage';

/** Ids that this device remembers, forgetting the oldest. Without storage, until the page closes. */
export class RecentList {
  readonly #key: string;
  readonly #most: number;
  #ids: string[];

  constructor(key: string, most = 100) {
    this.#key = key;
    this.#most = most;
    this.#ids = $state.raw(this.#stored());
  }

  has(id: string) {
    return this.#ids.includes(id);
  }

  /** Also true of one that another tab has listed since this page loaded. */
  hasInAnyTab(id: string) {
    return this.has(id) || this.#stored().includes(id);
  }

  set(id: string, listed = true) {
    const change = (ids: string[]) =>
      [...(listed ? [id] : []), ...ids.filter((other) => other !== id)].slice(0, this.#most);
    // Each copy apart, since the stored one holds other tabs' ids too.
    this.#ids = change(this.#ids);
    remember(this.#key, change(this.#stored()));
  }

  #stored() {
    return recall<string[]>(this.#key) ?? [];
  }
}
