import { queue } from '../browser/queue';
import { orToast } from './toast.svelte';

/**
 * Choices that show at once, and are saved one at a time so that the last is the one that is kept.
 * A refused one springs back.
 */
export function pendingChoices<T>(save: (choice: T) => Promise<unknown>) {
  let unsaved = $state.raw<T[]>([]);
  const inTurn = queue();
  return {
    get unsaved() {
      return unsaved;
    },
    async choose(choice: T) {
      unsaved = [...unsaved, choice];
      await inTurn(() => orToast(save)(choice));
      unsaved = unsaved.slice(1);
    },
  };
}
