import type { Rules } from '../api/types';

/** The rules in a few short sentences, leaving out whatever is switched off. */
export function summaryOf(rules: Rules): string {
  const limit = rules.knock_limit ? `Knock with ${rules.knock_limit} or less` : 'Gin only';
  const bonuses = [
    `gin ${rules.gin_bonus}`,
    rules.big_gin && `big gin ${rules.big_gin_bonus}`,
    `undercut ${rules.undercut_bonus}`,
    rules.game_bonus && `game ${rules.game_bonus}`,
    rules.box_bonus && `box ${rules.box_bonus}`,
  ];
  return [
    `First to ${rules.target}`,
    rules.oklahoma ? 'The first upcard sets the knock limit' : limit,
    rules.ace_means_gin && 'An ace upcard means gin only',
    rules.spades_double && 'A spade upcard doubles the hand',
    `Bonuses: ${bonuses.filter(Boolean).join(', ')}`,
    !rules.tie_is_undercut && 'The knocker wins a tie',
    rules.shutout_doubles && 'A shutout doubles',
    rules.next_dealer === 'loser' && 'The loser deals',
    rules.fiftieth_card && 'The fiftieth card may be taken to knock',
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(' ');
}

/** The preset that these rules are, if any. An open pile changes the view and not the game. */
export function presetOf(rules: Rules, presets: Record<string, Rules>) {
  const names = (Object.keys(rules) as (keyof Rules)[]).filter((name) => name !== 'open_pile');
  return Object.keys(presets).find((preset) =>
    names.every((name) => rules[name] === presets[preset][name]),
  );
}
