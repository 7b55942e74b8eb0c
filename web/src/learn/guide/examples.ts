/** Showdowns that the engine scored under the standard rules, priced for the rules in force. */

import type { Rules, ShowdownReport } from '../../api/types';
import examples from '../generated/examples.json';

export const STANDARD = examples.rules as Rules;
export const KNOCKER = 0;

const SHOWDOWNS = examples.showdowns as unknown as ShowdownReport[];

/** There is none of a knock or an undercut where only gin ends a hand. */
export function exampleOf(outcome: 'knock' | 'undercut' | 'gin', rules: Rules) {
  // An Oklahoma limit changes with every hand, so the example has to suit the lowest.
  const limit = rules.oklahoma ? 1 : rules.knock_limit;
  const report = SHOWDOWNS.find(
    (showdown) => showdown.outcome === outcome && showdown.layouts[KNOCKER].deadwood <= limit,
  );
  const bonus = { knock: 0, undercut: rules.undercut_bonus, gin: rules.gin_bonus }[outcome];
  return report && { ...report, bonus, points: report.difference + bonus };
}

export const allowsKnocking = (rules: Rules) => Boolean(exampleOf('knock', rules));
