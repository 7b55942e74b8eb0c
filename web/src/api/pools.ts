import type { Schemas } from './types';

export type Pool = Schemas['PoolRating']['pool'];

/** The two lengths of ranked match. Each has its own ratings and leaderboard. */
export const POOLS = [
  { pool: 'standard', name: 'Standard', target: 100, face: 'trophy' },
  { pool: 'quick', name: 'Quick', target: 50, face: 'high-voltage' },
] as const satisfies { pool: Pool; [more: string]: unknown }[];
