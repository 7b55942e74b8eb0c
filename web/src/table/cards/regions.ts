/** Divides the felt between the two hands, the piles and the words. All lengths are pixels. */

import type { Update } from '../../api/types';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a card lies: its centre, its width and its tilt in degrees. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  angle: number;
}

export interface Regions {
  /** The least part of a card's width that shows its index. */
  indexWidth: number;
  hand: Box & { cardWidth: number; rows: number };
  farHand: Spot;
  farHandOpen: boolean;
  stock: Spot;
  pile: Spot;
  /** What the opponent just did. */
  note: Box;
  /** What the player may do, and the buttons for it. */
  prompt: Box;
  showdown: { far: Box; verdict: Box; near: Box };
}

export const TALL = 1.4;
/** How far a hand's second row sits below its first, in card widths. */
export const ROW_DROP = 1.48;

const NOTE_HEIGHT = 34;
const PROMPT_HEIGHT = 82;

export function regionsOf(
  width: number,
  height: number,
  largeCards: boolean,
  replayed?: Update['replayed'],
): Regions {
  const indexWidth = largeCards ? 0.45 : 0.31;
  const low = height < 420 && width > height * 1.4;
  const rows = largeCards && !low && width < 560 ? 2 : 1;
  const margin = Math.max(9, width * 0.02);
  const across = Math.min(width - 2 * margin, 1240);
  const cardWidth = Math.min(
    (across - 16) / (1 + (rows === 2 ? 5 : 10) * indexWidth),
    height * (low ? 0.26 : rows === 2 ? 0.135 : 0.19),
    168,
  );
  const handHeight = cardWidth * (TALL + (rows - 1) * ROW_DROP);
  const foot = low ? 10 : Math.max(14, height * 0.03);
  const hand = {
    ...{ x: (width - across) / 2, y: height - foot - handHeight },
    ...{ width: across, height: handHeight, cardWidth, rows },
  };
  const farHandOpen = Boolean(replayed?.other);
  const rest = (low ? sideBySide : stacked)(width, height, hand, farHandOpen, Boolean(replayed));
  return { indexWidth, hand, farHandOpen, ...rest };
}

/** Portrait phones and desktops: everything in one column. */
function stacked(
  width: number,
  height: number,
  hand: Regions['hand'],
  open: boolean,
  unprompted: boolean,
) {
  const farWidth = Math.min(hand.cardWidth * (open ? 0.85 : 0.68), width / 4.8);
  const least = open ? farWidth * 0.9 + 6 : farWidth * 0.15;
  const farY = hand.y > hand.cardWidth * 5.5 ? Math.max(least, farWidth * 0.7 + 22) : least;
  const top = farY + farWidth * 0.7 + 6;
  const words = NOTE_HEIGHT + (unprompted ? 0 : PROMPT_HEIGHT);
  const room = hand.y - hand.cardWidth * 0.26 - top - words;
  const pileWidth = Math.min(
    Math.max(hand.cardWidth, 104),
    (room * 0.8) / TALL,
    (width - 170) / 2.2,
  );
  const gap = (room - pileWidth * TALL) / 4;
  const pileY = top + NOTE_HEIGHT + 2 * gap + (pileWidth * TALL) / 2;

  const withButton = Math.max(204, Math.min(height * 0.35, 290));
  const verdictHeight = withButton - (unprompted ? 56 : 0);
  const verdictWidth = Math.min(width - 16, withButton * 2);
  const side = { x: hand.x, width: hand.width, height: (height - verdictHeight) / 2 - 12 };
  return {
    farHand: { x: width / 2, y: farY, width: farWidth, angle: 0 },
    ...piles(width / 2, pileY, pileWidth),
    note: { x: 8, y: top + gap * 0.8, width: width - 16, height: NOTE_HEIGHT },
    prompt: {
      ...{ x: 8, y: pileY + (pileWidth * TALL) / 2 + gap * 1.2 },
      ...{ width: width - 16, height: PROMPT_HEIGHT },
    },
    showdown: {
      far: { ...side, y: 10 },
      near: { ...side, y: height - side.height - 4 },
      verdict: {
        ...{ x: (width - verdictWidth) / 2, y: (height - verdictHeight) / 2 },
        ...{ width: verdictWidth, height: verdictHeight },
      },
    },
  };
}

/** Phones on their side: the cards to the left, the words to the right. */
function sideBySide(width: number, height: number, hand: Regions['hand'], open: boolean) {
  const farWidth = hand.cardWidth * (open ? 0.85 : 0.6);
  const top = farWidth * 0.7 + 6;
  const bottom = hand.y - hand.cardWidth * 0.24;
  const pileWidth = Math.min(hand.cardWidth, (bottom - top - 10) / TALL);
  const words = { x: width * 0.52, width: width * 0.48 - 8 };
  const wordsY = (bottom - NOTE_HEIGHT - PROMPT_HEIGHT - 10) / 2;

  const verdictWidth = Math.min(width * 0.44, 330);
  const side = { x: 10, width: width - verdictWidth - 28, height: height / 2 - 10 };
  return {
    farHand: { x: width * (open ? 0.75 : 0.27), y: open ? farWidth : 0, width: farWidth, angle: 0 },
    ...piles(width * 0.27, (top + bottom) / 2, pileWidth),
    note: { ...words, y: open ? bottom - NOTE_HEIGHT : Math.max(4, wordsY), height: NOTE_HEIGHT },
    prompt: { ...words, y: wordsY + NOTE_HEIGHT + 12, height: PROMPT_HEIGHT },
    showdown: {
      far: { ...side, y: 8 },
      near: { ...side, y: height / 2 + 4 },
      verdict: { x: width - verdictWidth - 8, y: 8, width: verdictWidth, height: height - 16 },
    },
  };
}

function piles(x: number, y: number, width: number) {
  return {
    stock: { x: x - width * 0.62, y, width, angle: 0 },
    pile: { x: x + width * 0.62, y, width, angle: 0 },
  };
}

export function boxAround({ x, y, width }: Spot): Box {
  return { x: x - width / 2, y: y - (width * TALL) / 2, width, height: width * TALL };
}

/** The style that puts an element on the felt. */
export const at = ({ x, y, width, height }: Box) =>
  `position: absolute; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
