import { recall, remember } from '../browser/storage';

let peopleOnly = $state(recall<boolean>('peopleOnly') ?? false);

/** Whom the player will sit down with. It holds for every search until they change it. */
export const searchOptions = {
  get peopleOnly() {
    return peopleOnly;
  },
  set peopleOnly(value) {
    peopleOnly = value;
    remember('peopleOnly', value);
  },
};
