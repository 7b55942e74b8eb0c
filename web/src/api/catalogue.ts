import { recall, remember } from '../browser/storage';
import { answer, api, once } from './client';
import { standaloneCatalogue } from './standalone';
import type { Catalogue } from './types';

const PATIENCE_MS = 700;

const fromServer = once(async () => {
  const catalogue = (await answer(api.GET('/api/v1/catalogue'))) as Catalogue;
  remember('catalogue', catalogue);
  return catalogue;
});

/** The last one seen stands in when the server is away or slow, so practice is never held up. */
export async function loadCatalogue(): Promise<Catalogue> {
  if (standaloneCatalogue) return standaloneCatalogue;
  const lastSeen = recall<Catalogue>('catalogue');
  if (!lastSeen) return fromServer();
  return new Promise((resolve) => {
    fromServer().then(resolve, () => resolve(lastSeen));
    setTimeout(resolve, PATIENCE_MS, lastSeen);
  });
}
