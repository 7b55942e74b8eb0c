import { api } from '../api/client';
import type { Retry, Schemas } from '../api/types';
import { askServerOrDevice } from '../review/analyst';

export type Analysis = Schemas['Analysis'];

export const analysisOf = (body: Schemas['PositionToAnalyse']) =>
  askServerOrDevice<Analysis>(() => api.POST('/api/v1/analysis', { body }), {
    type: 'analysis',
    ...body,
  });

export const playedOn = (body: Schemas['PlayedPosition']) =>
  askServerOrDevice<Retry>(() => api.POST('/api/v1/analysis/play', { body }), {
    type: 'play-on',
    ...body,
  });
