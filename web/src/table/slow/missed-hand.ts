/** In a slow match, the next hand may be dealt before a player has seen how the last one ended. */

import type { Update } from '../../api/types';
import { RecentList } from '../../browser/recent-list.svelte';

const seen = new RecentList('hands-seen', 200);

const idOf = ({ match, seat, sheet }: Update) => `${match} ${seat} ${sheet.length}`;

/** The table as that hand ended, unless the player has since moved on from it. */
export function missedHand(update: Update): Update | null {
  const { missed_hand: hand, missed_showdown: showdown = null } = update;
  if (!hand || seen.hasInAnyTab(idOf(update))) return null;
  const ready: Update['ready'] = [false, false];
  return { ...update, stage: 'showdown', hand, own: null, showdown, ready, events: [] };
}

export const moveOnFrom = (update: Update) => seen.set(idOf(update));
