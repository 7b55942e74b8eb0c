/** The lists, read in an effect, load again on news of a bot that the player owns or follows. */

import { answer, api } from '../api/client';
import { pathTo, peopleNews, withPeopleNews } from '../social/people';

const TOKEN = '/api/v1/me/bots/{player_id}/token';

export const loadBots = () => withPeopleNews(() => answer(api.GET('/api/v1/bots')));

export const loadOwnBots = () => withPeopleNews(() => answer(api.GET('/api/v1/me/bots')));

// Also after a failure, since a change may have been made whose answer was lost.
const changing = <T>(request: Promise<T>) => request.finally(peopleNews.outdate);

export const createBot = (name: string) =>
  changing(answer(api.POST('/api/v1/me/bots', { body: { name } })));

export const replaceToken = (id: string) => changing(answer(api.POST(TOKEN, pathTo(id))));

export const revokeToken = (id: string) => changing(answer(api.DELETE(TOKEN, pathTo(id))));

export const deleteBot = (id: string) =>
  changing(answer(api.DELETE('/api/v1/me/bots/{player_id}', pathTo(id))));
