/** Questions about a puzzle, for the server or the device's engine. */

import { api } from '../api/client';
import type { Schemas, Update } from '../api/types';
import { either } from '../review/analyst';

export type Mistake = Schemas['Mistake'];
export type Verdict = Schemas['Verdict'];
/** A shipped puzzle has a `rating`, and a mistake has the move that was `played` in its match. */
export type Puzzle = Omit<Mistake, 'played'> & { rating?: number; played?: string };

export function tableFor({ position, rules }: Puzzle) {
  const body = { position, rules };
  const send = () => api.POST('/api/v1/puzzles/table', { body });
  return either<Update>(send, { type: 'puzzle-table', ...body });
}

export function verdictOn({ position, rules }: Puzzle, move: string) {
  const body = { position, rules, move };
  const send = () => api.POST('/api/v1/puzzles/verdict', { body });
  return either<Verdict>(send, { type: 'puzzle-verdict', ...body });
}

export function mistakesIn(record: string, seat: number) {
  const body = { record, seat };
  const send = () => api.POST('/api/v1/records/mistakes', { body });
  return either<Mistake[]>(send, { type: 'mistakes', ...body });
}
