import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Challenge } from '../api/types';
import { RecentList } from '../browser/recent-list.svelte';
import { challenges, isOpen, isOwn } from './challenges.svelte';

type Which = (challenge: Challenge) => boolean;

const nameOf = ({ id, state }: Challenge) => `${id} ${state}`;

function isNews(challenge: Challenge) {
  if (challenge.state === 'accepted') return true;
  if (!isOwn(challenge)) return isOpen(challenge);
  return challenge.state === 'declined' || challenge.state === 'expired';
}

/** What the player has yet to be told about their challenges. */
class Notices {
  /** The player is at a table with a clock, and is never taken from it unasked. */
  clockRunning = $state(false);

  readonly #dismissed = new RecentList('dismissedChallenges');
  readonly #shownByScreen = new SvelteSet<Which>();

  /** A match that is ready comes first, since someone may be sitting at it. */
  readonly all = $derived(
    challenges.all
      .filter((challenge) => isNews(challenge) && !this.#dismissed.has(nameOf(challenge)))
      .sort((a, b) => Number(Boolean(b.match)) - Number(Boolean(a.match))),
  );

  /** Those that the screen does not show itself. */
  readonly unshown = $derived(
    this.all.filter((challenge) => ![...this.#shownByScreen].some((which) => which(challenge))),
  );

  dismiss(challenge: Challenge) {
    this.#dismissed.set(nameOf(challenge));
  }

  /** Call it in a component that shows these challenges, which then need no banner. */
  showHere(which: Which) {
    $effect(() => {
      untrack(() => this.#shownByScreen.add(which));
      return () => this.#shownByScreen.delete(which);
    });
  }
}

export const notices = new Notices();
