import { standaloneCatalogue } from '../offline/standalone';
import { recall, remember } from '../storage';
import { answer, api, once } from './client';
import type { Catalogue } from './types';

const fromServer = once(async () => {
  const catalogue = (await answer(api.GET('/api/v1/catalogue'))) as Catalogue;
  remember('catalogue', catalogue);
  return catalogue;
});

/** The last one seen answers at once, so that a poor connection cannot hold up a practice match. */
export async function loadCatalogue(): Promise<Catalogue> {
  if (standaloneCatalogue) return standaloneCatalogue;
  const fresh = fromServer();
  fresh.catch(() => {});
  return recall<Catalogue>('catalogue') ?? fresh;
}
