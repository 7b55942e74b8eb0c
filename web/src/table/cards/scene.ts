/** Where the 52 pieces of card are. A piece keeps its id as it moves, so it is seen to travel. */

import type { Action, ShowdownReport, Update } from '../../api/types';

export interface Piece {
  id: number;
  /** Null until the player has seen its face. */
  card: string | null;
}

export interface Scene {
  stock: Piece[];
  pile: Piece[];
  hands: Piece[][];
  /** The knocker's discard, face down on the pile. */
  knocked: Piece[];
  /** Each seat's cut, while it is on show. */
  cut: Piece[];
  /** The hand has been scored, and the stock and the pile are out of the way. */
  over: boolean;
  /** Both hands are open, and the first `laid` layoffs have been made. */
  showdown: { report: ShowdownReport; laid: number } | null;
}

const DECK_SIZE = 52;
const EMPTY: Scene = {
  stock: [],
  pile: [],
  hands: [[], []],
  knocked: [],
  cut: [],
  over: false,
  showdown: null,
};

const piecesOf = (scene: Scene) =>
  [scene.stock, scene.pile, ...scene.hands, scene.knocked, scene.cut].flat();

const unseen = (count: number) => Array<null>(count).fill(null);

export function gathered(scene?: Scene): Scene {
  const ids = scene ? piecesOf(scene).map(({ id }) => id) : [...Array(DECK_SIZE).keys()];
  return { ...EMPTY, stock: ids.map((id) => ({ id, card: null })) };
}

export function afterCut(scene: Scene, cards: string[]): Scene {
  const cut = scene.stock.slice(-2).map(({ id }, seat) => ({ id, card: cards[seat] }));
  return { ...scene, stock: scene.stock.slice(0, -2), cut };
}

export const afterDealing = (scene: Scene, seat: number) => afterMove(scene, seat, 'draw');

export function afterMove(scene: Scene, seat: number, action: Action, card?: string | null): Scene {
  const hand = scene.hands[seat];
  const holding = (pieces: Piece[]) => scene.hands.with(seat, pieces);

  if (action === 'draw' || action === 'take') {
    const from = action === 'draw' ? 'stock' : 'pile';
    const top = scene[from].slice(-1).map((piece) => ({ ...piece, card: card ?? piece.card }));
    return { ...scene, [from]: scene[from].slice(0, -1), hands: holding([...hand, ...top]) };
  }
  if (action === 'discard' || action === 'knock') {
    const to = action === 'discard' ? 'pile' : 'knocked';
    const hidden = hand.filter((piece) => !piece.card);
    const leaving =
      hand.find((piece) => card && piece.card === card) ?? hidden[hidden.length >> 1] ?? hand[0];
    return {
      ...scene,
      hands: holding(hand.filter((piece) => piece !== leaving)),
      [to]: [...scene[to], { id: leaving.id, card: card ?? null }],
    };
  }
  return scene;
}

/** The scene that `update` describes, made of the pieces that were nearest in `before`. */
export function sceneOf(update: Update, before: Scene, laid?: number): Scene {
  const { hand, showdown: report } = update;
  if (!hand) return gathered(before);

  const hands = [0, 1].map((seat) => cardsHeld(update, seat) ?? unseen(hand.card_counts[seat]));
  const knocked = DECK_SIZE - hand.stock - hand.pile.length - hands.flat().length;
  const [first, second, pile, stock, faceDown] = recast(piecesOf(before), [
    { cards: hands[0], was: before.hands[0] },
    { cards: hands[1], was: before.hands[1] },
    { cards: hand.pile, was: [...before.pile, ...before.stock.slice(-1)] },
    { cards: unseen(hand.stock), was: before.stock },
    { cards: unseen(Math.max(0, knocked)), was: before.knocked },
  ]);
  const over = update.sheet.length === hand.number;
  const showdown = report && { report, laid: laid ?? report.layoffs.length };
  return { stock, pile, hands: [first, second], knocked: faceDown, cut: [], over, showdown };
}

function cardsHeld({ showdown, own, seat: ownSeat, replayed }: Update, seat: number) {
  const layout = showdown?.layouts[seat] ?? (seat === ownSeat ? own?.arrangement : replayed?.other);
  if (!layout) return null;
  const layoffs = showdown && seat !== showdown.knocker ? showdown.layoffs : [];
  return [...layout.melds.flat(), ...layout.unmelded, ...layoffs.map(({ card }) => card)];
}

/** Gives each card a piece: the one that already shows it, else one from the same place, else any. */
function recast(pieces: Piece[], places: { cards: (string | null)[]; was: Piece[] }[]) {
  const free = new Set(pieces);
  const claim = (piece?: Piece) => (piece && free.delete(piece) ? piece : undefined);
  const firstFree = (among: Piece[]) => claim(among.find((piece) => free.has(piece)));

  return places
    .map(({ cards }) => cards.map((card) => claim(pieces.find((one) => card && one.card === card))))
    .map((found, place) => found.map((piece) => piece ?? firstFree(places[place].was)))
    .map((found, place) =>
      found.flatMap((piece, index) => {
        const chosen = piece ?? firstFree(pieces);
        return chosen ? [{ id: chosen.id, card: places[place].cards[index] }] : [];
      }),
    );
}
