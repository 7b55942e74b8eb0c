/** The server gives everyone who has gone one name, in English, which no player may take. */

import { t } from '../language/words';

const DELETED_NAME = 'Deleted player';

/** Puts that name in the reader's language, wherever `sent` shows a person. */
export function nameDeletedPlayers<T>(sent: T): T {
  if (sent && typeof sent === 'object') {
    if ('avatar' in sent && 'name' in sent && sent.name === DELETED_NAME) {
      Object.assign(sent, { name: t('room.deleted_player') });
    }
    Object.values(sent).forEach(nameDeletedPlayers);
  }
  return sent;
}
