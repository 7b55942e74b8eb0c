/** Checks a finished match's deals. */

import { loadCatalogue } from '../api/catalogue';
import type { Outline, Proof, Rules, Seated, Update } from '../api/types';
import { spokenName } from '../ui/cards';
import { commitmentOf, deckOf, pledgeOf } from './shuffle';
import { allows, type Sightings, sightingsIn, sightingsInRecord } from './sightings';
import { cardsSeen, type Witnessed, witnessed } from './witness';

export interface Finding {
  /** `consistent` is as far as a browser can get if it was not there for the shuffle. */
  kind: 'verified' | 'consistent' | 'incomplete' | 'failed' | 'unproven';
  cause?: string;
  commitment?: string;
}

export async function checkMatch(update: Update, players: Seated[]): Promise<Finding> {
  const { match, rules, shuffle } = update;
  if (!shuffle.secret) return { kind: 'failed', cause: 'The server did not reveal its secret.' };
  const proof = { ...shuffle, match_id: match, secret: shuffle.secret };
  return check(proof, rules, players, sightingsIn(update, cardsSeen(match)));
}

export async function checkRecord(outline: Outline): Promise<Finding> {
  const { proof, rules, players } = outline;
  if (!proof) return { kind: 'unproven' };
  return check(proof, rules, players, sightingsInRecord(outline, cardsSeen(proof.match_id)));
}

async function check(proof: Proof, rules: Rules, players: Seated[], seen: Sightings) {
  const { presets } = await loadCatalogue();
  const witness = witnessed(proof.match_id);
  const commitment = witness?.commitment ?? proof.commitment;
  const cause =
    commitmentOf(proof, rules, presets.standard) === commitment
      ? (contributionFault(proof, witness) ?? cardFault(proof, seen))
      : 'The secret is not the one that the server committed to.';
  const complete = players.every(({ bot }, seat) => bot || proof.contributions[seat]);
  const passed = complete ? (witness ? 'verified' : 'consistent') : 'incomplete';
  return { kind: cause ? 'failed' : passed, cause, commitment } satisfies Finding;
}

function contributionFault({ contributions, pledges }: Proof, witness?: Witnessed) {
  // The other pledge is noted when this browser's bytes go in. If they never did, it has none.
  const tookPart = witness && contributions[witness.seat];
  for (const [seat, given] of contributions.entries()) {
    if (!given) continue;
    if (seat === witness?.seat && given !== witness.contribution) {
      return 'The shuffle did not use the bytes that this browser drew. That is innocent only if you began the match on two devices at once.';
    }
    const pledge = tookPart && seat !== witness.seat ? witness.otherPledge : pledges[seat];
    if (pledgeOf(given) !== pledge) return 'A contribution is not the one that was pledged.';
  }
}

function cardFault(proof: Proof, seen: Sightings) {
  for (const [label, cards] of Object.entries(seen)) {
    const deck = deckOf(proof, label);
    const stray = Object.keys(cards).find((card) => !allows(cards[card], deck.indexOf(card)));
    if (stray) return `In ${label}, the ${spokenName(stray)} was not where the shuffle put it.`;
  }
}
