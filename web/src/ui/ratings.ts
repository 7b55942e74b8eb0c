/** How ratings are written. */

export const ratingText = (of: { rating?: number | null; provisional: boolean }) =>
  `${of.rating}${of.provisional ? '?' : ''}`;

export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
