/** The tips and the common questions, by the names that their messages have. */

import type { Label } from '../../language/words';

interface Tip {
  id: 'high_cards' | 'middle_cards' | 'pickups' | 'knock_early' | 'late_knocks' | 'stock';
  /** Left out where only gin ends a hand. */
  aboutKnocking?: boolean;
  /** What our strongest bot was measured to do, where that differs. The source is docs/bots.md. */
  measured?: Label;
}

export const TIPS: Tip[] = [
  { id: 'high_cards' },
  { id: 'middle_cards', measured: 'guide.tip.middle_cards_measured' },
  { id: 'pickups' },
  { id: 'knock_early', aboutKnocking: true, measured: 'guide.tip.knock_early_measured' },
  { id: 'late_knocks', aboutKnocking: true },
  { id: 'stock' },
];

export const QUESTIONS = [
  'ace',
  'two_melds',
  'lay_down',
  'must_end',
  'throw_back',
  'pile',
  'total',
  'bots',
] as const;
