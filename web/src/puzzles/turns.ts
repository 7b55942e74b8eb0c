import type { MoveMade } from '../api/types';

/** A pass, or a card drawn or taken and then the card thrown. */
export interface Turn extends MoveMade {
  thrown: string | null;
}

export const turnsIn = (history: MoveMade[]): Turn[] =>
  history.flatMap((move, index) => {
    if (move.action === 'discard') return [];
    const next = history[index + 1];
    return [{ ...move, thrown: next?.action === 'discard' ? next.card : null }];
  });
