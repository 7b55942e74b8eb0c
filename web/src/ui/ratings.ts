/** How ratings are written. */

export const ratingText = (of: { rating?: number | null; provisional: boolean }) =>
  `${of.rating}${of.provisional ? '?' : ''}`;
