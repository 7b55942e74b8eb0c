/** The player's own hand, along the foot of the felt. */

import { indexWidthOf, type Needs } from './needs';
import { LIFT, type Regions, ROW_DROP, TALL } from './regions';

const across = ({ width }: Needs) => Math.min(width - 2 * Math.max(9, width * 0.02), 1240);

/** In card widths, with room above for a raised card. */
export const handHeight = (rows: number) => TALL + (rows - 1) * ROW_DROP + LIFT + 0.04;

/** The widest cards that still show every index. */
export const widestCard = (needs: Needs, rows: number) =>
  Math.min((across(needs) - 16) / (1 + (rows === 2 ? 5 : 10) * indexWidthOf(needs)), 168);

export function handOf(needs: Needs, cardWidth: number, rows: number, foot: number) {
  const width = across(needs);
  const height = cardWidth * (TALL + (rows - 1) * ROW_DROP);
  const hand: Regions['hand'] = {
    ...{ x: (needs.width - width) / 2, y: needs.height - foot - height },
    ...{ width, height, cardWidth, rows },
  };
  return { hand, above: needs.height - foot - cardWidth * handHeight(rows) };
}
