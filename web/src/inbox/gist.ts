/** What a notification says and where it leads. The service worker shares this with the inbox. */

import type { Schemas } from '../api/types';

export type Notice = Schemas['Notification'];

/** Words a key under `inbox.says`, which is all of the catalogue that the service worker has. */
type Say = (key: `inbox.says.${string}`, params?: Record<string, string>) => string;

export function gistOf(notice: Notice, locale: string, say: Say) {
  const { name = say('inbox.says.former_player'), owner } = notice.opponent ?? {};
  const params = {
    name: owner ? say('inbox.says.bot_account', { name, owner: owner.name }) : name,
    opponent: notice.opponent ? 'known' : 'none',
    event: notice.event_name ?? say('inbox.says.some_event'),
    outcome: notice.won === null ? 'none' : notice.won ? 'won' : 'lost',
    // A time and not a wait, since it may lie on a lock screen for hours.
    when: new Date(notice.due_at ?? 0).toLocaleString(locale, {
      weekday: 'long',
      hour: 'numeric',
      minute: '2-digit',
    }),
  };
  return {
    title: say(`inbox.says.${notice.type}.title`),
    body: say(`inbox.says.${notice.type}.body`, params),
  };
}

export function pathOf({ type, subject }: Notice) {
  if (type.startsWith('club_')) return `/club/${subject}`;
  if (type === 'event' || type === 'round') return `/event/${subject}`;
  return type === 'challenge' ? '/' : `/match/${subject}`;
}
