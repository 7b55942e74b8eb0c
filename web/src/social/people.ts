/** Other players. Each of these loads, read in an effect, runs again when its answer may differ. */

import { answer, api } from '../api/client';
import { openSession } from '../api/session.svelte';
import type { Schemas } from '../api/types';
import { freshness } from './freshness';

export type Person = Schemas['Person'];

export const peopleNews = freshness('people', 1_500);

export const pathTo = (player_id: string) => ({ params: { path: { player_id } } });

export async function withPeopleNews<T>(ask: () => Promise<T>) {
  peopleNews.follow();
  await openSession();
  return ask();
}

export const findPlayers = (name: string) =>
  withPeopleNews(() => answer(api.GET('/api/v1/players', { params: { query: { name } } })));

export const loadFollowed = () => withPeopleNews(() => answer(api.GET('/api/v1/me/follows')));

export const loadOpponents = () => withPeopleNews(() => answer(api.GET('/api/v1/me/opponents')));

export const loadRelation = (id: string) =>
  withPeopleNews(() => answer(api.GET('/api/v1/players/{player_id}/relation', pathTo(id))));

export async function setFollowing(id: string, following: boolean) {
  const path = '/api/v1/me/follows/{player_id}';
  await answer(following ? api.PUT(path, pathTo(id)) : api.DELETE(path, pathTo(id)));
  peopleNews.outdate();
}
