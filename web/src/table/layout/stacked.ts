/**
 * Portrait phones and desktops: everything in one column. When room is short, the far hand slides
 * out of sight first, then the piles shrink, and then the hand and the words share what is left.
 */

import { handHeight, handOf, widestCard } from './hand';
import {
  clamp,
  cornerSize,
  indexWidthOf,
  LEAST_PILE,
  MOVES_HEIGHT,
  type Needs,
  wordHeights,
} from './needs';
import { piles, type Regions, TALL } from './regions';

/** Around the piles, for the rings that show when they may be pressed. */
const PILE_MARGINS = 16;
const LEAST_PILES = LEAST_PILE * TALL + PILE_MARGINS;
/** Below this, cards in two rows are smaller than they would be in one. */
const LEAST_IN_TWO_ROWS = 42;
const FAR_FAN = 4.7;

export function stacked(needs: Needs): Regions {
  const { width, height, textScale, use, farHandOpen: open } = needs;
  const corner = cornerSize(needs);
  const wide = width >= 560;
  const hintWidth = Math.min(width - 16, 480 * textScale);
  const asideWidth = Math.min(width / 2 - 210 - 78 * textScale, 368 * textScale);
  const hintAside = asideWidth >= 250 * textScale && height >= 400 * textScale;
  const hinting = needs.hinting && !hintAside;

  function wordsAt(scale: number) {
    if (hinting) return { above: wordHeights(hintWidth, scale).hint, below: 0 };
    const { note, prompt } = wordHeights(width - 16, scale);
    return { above: note, below: use === 'replayed' ? 0 : prompt };
  }

  const foot = Math.max(14, height * 0.03);
  const moves = use === 'replayed' ? 0 : MOVES_HEIGHT;
  const leastTop = use === 'played' ? corner + 10 : open ? 12 : 26;
  const shared = height - foot - moves - leastTop - LEAST_PILES;
  const sum = ({ above, below }: { above: number; below: number }) => above + below;
  const fair = (sum(wordsAt(0.9)) + sum(wordsAt(textScale))) / 2;

  const fitting = (rows: number, words: number) =>
    Math.min(
      widestCard(needs, rows),
      Math.max(52, height * (rows === 2 ? 0.135 : 0.19)),
      (shared - words) / (handHeight(rows) + (open ? 1.36 : 0)),
    );
  const wantsTwo = needs.largeCards && !wide;
  // The caption says what the table would, so its words go before its cards shrink.
  const silent = use === 'captioned' && fitting(wantsTwo ? 2 : 1, fair + 20) < 56;
  const wanted = silent ? { above: 0, below: 0 } : wordsAt(textScale);
  const rows = wantsTwo && fitting(2, silent ? 0 : fair) >= LEAST_IN_TWO_ROWS ? 2 : 1;
  const cardWidth = Math.max(34, fitting(rows, silent ? 0 : fair));
  const { hand, above: bottom } = handOf(needs, cardWidth, rows, foot);

  const corners = use === 'played' ? (wide ? 2 : 1) * (corner + 8) : 0;
  const farWidth = Math.min(cardWidth * (open ? 0.85 : 0.68), (width - 2 * corners) / FAR_FAN);
  const farBelow = farWidth * 0.7 + 6;
  const spare = bottom - moves - sum(wanted) - LEAST_PILES;
  const peeking = open
    ? farWidth * 0.9 + 6
    : Math.min(farWidth * 0.15, Math.max(leastTop, spare) - farBelow);
  const whole = hand.y > cardWidth * 5.5 && spare > farWidth * 1.4 + 90;
  const farY = whole ? Math.max(peeking, farWidth * 0.7 + 22) : peeking;
  const top = Math.max(leastTop, farY + farBelow);

  const room = bottom - top - moves;
  const share = clamp(0.6, (room - LEAST_PILES) / (sum(wanted) || 1), 1);
  const [above, below] = [wanted.above * share, wanted.below * share];
  const left = room - above - below;
  const pileWidth = Math.min(
    Math.max(cardWidth, 104),
    (width - 170) / 2.2,
    clamp(24, left - PILE_MARGINS, Math.max(left * 0.8, LEAST_PILE * TALL)) / TALL,
  );
  const gap = (left - pileWidth * TALL) / 4;
  const pileY = top + above + 2 * gap + (pileWidth * TALL) / 2;
  const promptY = pileY + (pileWidth * TALL) / 2 + gap * 1.4;

  const line = { x: 8, width: width - 16 };
  const note = { ...line, y: top + gap * 0.5, height: above };
  const inset = wide ? 6 + corner * 0.2 : 6;
  const button = { y: wide ? inset : 5, width: corner, height: corner };
  const undoX = width - inset - corner;
  const asideY = inset + corner + 12;
  const sideWidth = Math.min(78 * textScale, width / 2 - pileWidth * 1.12 - 12);
  const showdown = showdownOf(needs, hand);
  return {
    ...{ indexWidth: indexWidthOf(needs), hand, farHandOpen: open },
    farHand: { x: width / 2, y: farY, width: farWidth, angle: 0 },
    ...piles(width / 2, pileY, pileWidth, sideWidth, pileWidth * TALL + 2 * gap),
    note: silent || hinting ? null : note,
    prompt: below ? { ...line, y: promptY, height: below } : null,
    moves: { ...line, y: promptY + below, height: moves },
    hint: hintAside
      ? { x: width - inset - asideWidth, y: asideY, width: asideWidth, height: pileY - asideY + 80 }
      : { ...note, x: (width - hintWidth) / 2, width: hintWidth },
    hintButton: { ...button, x: wide ? undoX - corner - 8 : inset },
    undoButton: { ...button, x: undoX },
    voidVerdict: { ...showdown.verdict, y: top, height: bottom - top },
    showdown,
  };
}

function showdownOf({ width, height, textScale, use }: Needs, hand: Regions['hand']) {
  const usual = clamp(216, height * 0.35, 290);
  const wanted = (usual - (use === 'replayed' ? 56 : 0)) * textScale;
  const leastSide = clamp(72, height * 0.21, 170);
  const verdictHeight = Math.min(wanted, height - 2 * leastSide - 20);
  const verdictWidth = Math.min(width - 16, usual * 2 * textScale);
  const side = { x: hand.x, width: hand.width, height: (height - verdictHeight) / 2 - 10 };
  return {
    far: { ...side, y: 9 },
    near: { ...side, y: height - side.height - 3 },
    verdict: {
      ...{ x: (width - verdictWidth) / 2, y: (height - verdictHeight) / 2 },
      ...{ width: verdictWidth, height: verdictHeight },
    },
  };
}
