/** The tips and the common questions. */

import type { Rules } from '../../api/types';

export interface Tip {
  title: string;
  text: string;
  /** Left out where only gin ends a hand. */
  aboutKnocking?: boolean;
  /** What our strongest bot was measured to do, where that differs. The source is docs/bots.md. */
  measured?: string;
}

export const TIPS: Tip[] = [
  {
    title: 'Shed high cards early',
    text: 'A loose king costs 10 if the hand ends now, and a loose two costs 2.',
  },
  {
    title: 'Value middle cards',
    text: 'A seven can join three different three-card runs. An ace or a king can join only one.',
    measured: 'Our strongest bot keeps a lone ace or two even more readily than a lone seven.',
  },
  {
    title: 'Watch what your opponent picks up',
    text: 'It is probably in a meld. Avoid throwing its rank, or its neighbours in that suit.',
  },
  {
    title: 'Knock early',
    text: 'In the first few turns your opponent is likely to be caught with plenty of deadwood.',
    aboutKnocking: true,
    measured:
      'Our strongest bot is more patient. It takes two in three chances to knock in its first three turns, and fewer than half after that.',
  },
  {
    title: 'Beware of late knocks',
    text: 'By then your opponent’s deadwood is low too, and a thin knock invites an undercut.',
    aboutKnocking: true,
  },
  {
    title: 'Watch the stock',
    text: 'As it runs down, the card you are waiting for gets less likely to come in time.',
  },
];

export const questionsUnder = (rules: Rules) => [
  {
    question: 'Can an ace follow a king?',
    answer: 'No. Aces are always low: A-2-3 is a run, and Q-K-A is not.',
  },
  {
    question: 'Can one card be in two melds?',
    answer: 'No. Where it could serve in either, the table picks whichever leaves less deadwood.',
  },
  {
    question: 'Do I lay melds down as I make them?',
    answer: 'No. They stay hidden in your hand until someone ends the hand.',
  },
  {
    question: 'Must I end the hand as soon as I can?',
    answer: 'No. You may always discard and play on, hoping for better.',
  },
  {
    question: 'Can I throw back the card I just picked up?',
    answer: 'Yes if it came from the stock. If it came from the pile, not until your next turn.',
  },
  {
    question: 'Can I look through the discards?',
    answer: rules.open_pile
      ? 'At this table, yes: press See pile.'
      : 'Only under the open pile house rule, which games against a bot start with.',
  },
  {
    question: 'Can the winner have the smaller final total?',
    answer: `It can happen, through bonuses. The match still goes to whoever reached ${rules.target}.`,
  },
  {
    question: 'Do the bots see my cards?',
    answer: 'No. A bot is given just what a person in its seat would see.',
  },
];
