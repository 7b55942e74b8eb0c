import type { Player } from '../api/types';
import { t } from '../language/words';

/** For a sentence, which has no room for a tag. */
export const labelledName = ({ name, owner }: Pick<Player, 'name' | 'owner'>) =>
  owner ? t('bots.named', { name, owner: owner.name }) : name;
