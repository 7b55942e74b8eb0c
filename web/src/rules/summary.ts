import type { Rules } from '../api/types';
import { listOf } from '../language/formats';
import { t, wordsOr } from '../language/words';

/** The rules in a few short sentences, leaving out whatever is switched off. */
export function summaryOf(rules: Rules): string {
  const bonuses = [
    t('rules.bonus.gin', { points: rules.gin_bonus }),
    rules.big_gin && t('rules.bonus.big_gin', { points: rules.big_gin_bonus }),
    t('rules.bonus.undercut', { points: rules.undercut_bonus }),
    rules.game_bonus > 0 && t('rules.bonus.game', { points: rules.game_bonus }),
    rules.box_bonus > 0 && t('rules.bonus.box', { points: rules.box_bonus }),
  ].filter((bonus) => bonus !== false);
  return [
    rules.hollywood && t('rules.summary.hollywood'),
    t('rules.summary.target', { target: rules.target }),
    rules.oklahoma
      ? t('rules.summary.oklahoma')
      : t('rules.summary.knock_limit', { limit: rules.knock_limit }),
    rules.ace_means_gin && t('rules.summary.ace_means_gin'),
    rules.spades_double && t('rules.summary.spades_double'),
    t('rules.summary.bonuses', { bonuses: listOf(bonuses, 'commas') }),
    !rules.tie_is_undercut && t('rules.summary.knocker_wins_tie'),
    rules.shutout_doubles && t('rules.summary.shutout_doubles'),
    rules.next_dealer === 'loser' && t('rules.summary.loser_deals'),
    rules.fiftieth_card && t('rules.summary.fiftieth_card'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The preset that these rules are, if any. An open pile changes the view and not the game. */
export function presetOf(rules: Rules, presets: Record<string, Rules>) {
  const names = (Object.keys(rules) as (keyof Rules)[]).filter((name) => name !== 'open_pile');
  return Object.keys(presets).find((preset) =>
    names.every((name) => rules[name] === presets[preset][name]),
  );
}

/** A newer server may have a preset that this catalogue lacks. */
export const presetName = (id: string) => wordsOr(`rules.preset.${id}`, id);

/** For a line in a list: the preset's name, or "House rules". */
export function rulesName(rules: Rules, presets: Record<string, Rules>) {
  const preset = presetOf(rules, presets);
  return preset ? presetName(preset) : t('rules.house_rules');
}
