import { recall, remember } from '../browser/storage';

const KEPT = 100;

/** Ids that this device remembers, forgetting the oldest. */
export class RecentList {
  readonly #key: string;
  #ids: string[];

  constructor(key: string) {
    this.#key = key;
    this.#ids = $state.raw(recall<string[]>(key) ?? []);
  }

  has(id: string) {
    return this.#ids.includes(id);
  }

  set(id: string, listed: boolean) {
    const others = this.#ids.filter((other) => other !== id);
    this.#ids = listed ? [id, ...others].slice(0, KEPT) : others;
    remember(this.#key, this.#ids);
  }
}
