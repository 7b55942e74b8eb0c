/** How a bot account's rating and record in the league are written. */

import type { Schemas } from '../api/types';
import { t } from '../language/words';
import { ratingText } from '../ui/ratings';

type ListedBot = Schemas['ListedBot'];

export const botRecord = ({ matches, wins }: ListedBot) =>
  t('bots.record', { wins, losses: matches - wins });

export const botRating = (bot: ListedBot) =>
  bot.rating === null ? t('bots.unrated') : t('watch.rating', { rating: ratingText(bot) });
