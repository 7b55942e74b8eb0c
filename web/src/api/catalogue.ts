import { answer, api, once } from './client';
import type { Catalogue } from './types';

export const loadCatalogue = once(() => answer(api.GET('/api/v1/catalogue')) as Promise<Catalogue>);
