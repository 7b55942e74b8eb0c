import { api } from '../api/client';
import type { Retry, Schemas } from '../api/types';
import { either } from '../review/analyst';

export type Analysis = Schemas['Analysis'];

export const analysisOf = (body: Schemas['WithPosition']) =>
  either<Analysis>(() => api.POST('/api/v1/analysis', { body }), { type: 'analysis', ...body });

export const playedOn = (body: Schemas['PlayedPosition']) =>
  either<Retry>(() => api.POST('/api/v1/analysis/play', { body }), { type: 'play-on', ...body });
