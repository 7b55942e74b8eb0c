/** Questions about a puzzle, for the server or the device's engine. */

import { api } from '../api/client';
import type { Schemas, Update } from '../api/types';
import { askServerOrDevice } from '../review/analyst';

export type Mistake = Schemas['Mistake'];
export type Verdict = Schemas['Verdict'];
/** A shipped puzzle has a `rating`, and a mistake has the move that was `played` in its match. */
export type Puzzle = Omit<Mistake, 'played'> & { rating?: number; played?: string };

export function tableFor({ position, rules }: Puzzle) {
  const body = { position, rules };
  const send = () => api.POST('/api/v1/puzzles/table', { body });
  return askServerOrDevice<Update>(send, { type: 'puzzle-table', ...body });
}

export function verdictOn({ position, rules }: Puzzle, move: string) {
  const body = { position, rules, move };
  const send = () => api.POST('/api/v1/puzzles/verdict', { body });
  return askServerOrDevice<Verdict>(send, { type: 'puzzle-verdict', ...body });
}

/** Given the match's id, the server can leave out the moves that were not the player's own. */
export function mistakesIn(record: string, seat: number, match_id?: string) {
  const body = { record, seat };
  const send = () =>
    match_id
      ? api.GET('/api/v1/me/mistakes/{match_id}', { params: { path: { match_id } } })
      : api.POST('/api/v1/records/mistakes', { body });
  return askServerOrDevice<Mistake[]>(send, { type: 'mistakes', ...body });
}
