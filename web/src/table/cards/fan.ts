/** Hands as they are held: overlapping, on a slight curve. */

import { type Regions, ROW_DROP, type Spot, TALL } from '../layout/regions';

/** A comfortable target, which a hand in two rows has room to give every card. */
const FINGER = 44;

/** A card's spot, and how much of its width the next card leaves showing. */
type Slot = Spot & { showing: number };

/** `breaks` says of each card whether it starts a new group, and so has a gap before it. */
export function nearFan(breaks: boolean[], { hand, indexWidth }: Regions): Slot[] {
  const split = hand.rows === 2 ? rowBreak(breaks) : breaks.length;
  return [breaks.slice(0, split), breaks.slice(split)].flatMap((row, rowNumber) => {
    const width = hand.cardWidth;
    const steps = Math.max(1, row.length - 1);
    const gaps = row.slice(1).filter(Boolean).length;
    const spare = hand.width - width;
    // Indices come first. Gaps take what is left, and the cards spread into the rest.
    const least = Math.max(width * indexWidth, hand.rows === 2 ? FINGER : 0);
    const gap = Math.max(0, Math.min(width * 0.5, (spare - steps * least) / (gaps || 1)));
    const step = Math.min(Math.max(least, width * 0.6), (spare - gap * gaps) / steps);
    const span = step * (row.length - 1) + gap * gaps;

    let offset = -span / 2 - step;
    return row.map((startsGroup, index) => {
      offset += step + (startsGroup && index ? gap : 0);
      const side = offset / (spare / 2);
      const last = index === row.length - 1;
      return {
        x: hand.x + hand.width / 2 + offset,
        y: hand.y + width * (TALL / 2 + rowNumber * ROW_DROP + 0.07 * (side * side - 0.6)),
        width,
        angle: side * 3.2,
        showing: last ? width : Math.min(width, step + (row[index + 1] ? gap : 0)),
      };
    });
  });
}

/** Splits a hand near its middle, between groups if that leaves no row longer than six. */
function rowBreak(breaks: boolean[]) {
  const even = Math.ceil(breaks.length / 2);
  return [5, 6, 4].find((index) => breaks[index] && breaks.length - index <= 6) ?? even;
}

export function farFan(count: number, { farHand, farStep }: Regions): Spot[] {
  return Array.from({ length: count }, (_, index) => {
    const side = index - (count - 1) / 2;
    return {
      x: farHand.x + side * farHand.width * farStep,
      y: farHand.y - side * side * farHand.width * 0.007,
      width: farHand.width,
      angle: side * -2.2,
    };
  });
}
