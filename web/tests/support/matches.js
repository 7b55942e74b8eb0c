import { inject } from 'vitest';

/** Made by matches.py. The player is in seat 0. */
export const { standard, friendly, withheld, clocked, decks, positions } = JSON.parse(
  inject('matches'),
);
