/** A round's start calls each player to their place, once. */

import { untrack } from 'svelte';
import { attention } from '../api/attention.svelte';
import { RecentList } from '../browser/recent-list.svelte';
import { go, route } from '../browser/router.svelte';
import { notices } from '../challenges/notices.svelte';
import { inDays } from '../rules/paces';
import { ownEvents } from './own-events.svelte';
import type { OwnEvent } from './types';

/** To see how the match that held the player ended. */
const LAST_LOOK_MS = 8_000;
/** The television may be signed in as someone who is playing. */
const WALL = /^\/event\/[^/]+\/wall/;

interface Call {
  id: string;
  path: string;
  /** Where someone who may have walked away is taken, so that no clock starts without them. */
  door: string;
  round: number;
  name: string;
}

function callsOf({ event, pairing }: OwnEvent): Call[] {
  // A round that takes days is no reason to interrupt anyone.
  if (!pairing || pairing.result || event.stage !== 'playing' || inDays(event.plan.pace)) return [];
  const about = { round: pairing.round, name: event.plan.name };
  const page = `/event/${event.id}`;
  if (pairing.real_cards) return [{ id: pairing.id, path: page, door: page, ...about }];
  const match = pairing.match_id;
  return match ? [{ id: match, path: `/match/${match}`, door: `/ready/${match}`, ...about }] : [];
}

/** Make it in a component. */
export class RoundCalls {
  readonly #answered = new RecentList('answeredCalls');
  /** The table whose clock runs, or ran a moment ago. */
  #heldAt = $state<string | null>(null);

  readonly next = $derived(
    ownEvents.all.flatMap(callsOf).find(({ id }) => !this.#answered.has(id)),
  );

  constructor() {
    $effect(() => {
      if (notices.clockRunning) {
        this.#heldAt = untrack(() => route.path);
        return;
      }
      const timer = setTimeout(() => (this.#heldAt = null), LAST_LOOK_MS);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      const call = this.next;
      if (!call) return;
      if (route.path === call.path) return this.#answered.set(call.id);
      // Of several tabs, the one in sight goes. `looking` changes when this one comes into sight.
      const path = attention.looking ? call.path : call.door;
      if (document.hidden || this.held || WALL.test(route.path)) return;
      const inOtherTab = this.#answered.hasInAnyTab(call.id);
      this.#answered.set(call.id);
      if (!inOtherTab) go(path);
    });
  }

  /** The player is in another match with a clock, and is never taken from it unasked. */
  get held() {
    return notices.clockRunning || this.#heldAt === route.path;
  }
}
