import type { Update } from '../../api/types';
import { recall, remember } from '../../browser/storage';
import { settings } from '../../settings/settings.svelte';
import { rankOf, suitOf } from '../../ui/cards';

interface Drag {
  /** A card in the hand, or `stock` or `pile`. */
  from: string;
  centre: { x: number; y: number };
  /** The place in the hand that the card is over. */
  over?: number;
}

interface OwnOrder {
  hand: string;
  cards: string[];
}

const NEXT_SORT = { melds: 'suit', suit: 'rank', rank: 'melds' } as const;
const ORDERS_KEPT = 8;

/** How the player is holding their cards: their order, and the one raised or being dragged. */
export class Holding {
  drag = $state.raw<Drag | null>(null);

  readonly #update: () => Update | null;
  #ownOrders = $state.raw(recall<OwnOrder[]>('orders') ?? []);
  #selection = $state.raw<{ card: string; position: string } | null>(null);

  constructor(update: () => Update | null) {
    this.#update = update;
  }

  get #own() {
    return this.#update()?.own;
  }

  get #hand() {
    return `${this.#update()?.match} ${this.#update()?.hand?.number}`;
  }

  get #position() {
    return `${this.#hand} ${this.#update()?.hand?.history.length}`;
  }

  get #ownOrder() {
    return this.#ownOrders.find(({ hand }) => hand === this.#hand)?.cards;
  }

  get melds() {
    return this.#own?.arrangement.melds ?? [];
  }

  get drawn() {
    return this.#own?.drawn ?? null;
  }

  /** A selection lasts only until the next move, so no later tap can complete a discard. */
  get selected() {
    return this.#selection?.position === this.#position ? this.#selection.card : null;
  }

  set selected(card: string | null) {
    this.#selection = card ? { card, position: this.#position } : null;
  }

  /** What discarding the card in the player's fingers would do. */
  get option() {
    return this.optionFor(this.drag?.from ?? this.selected);
  }

  get sort() {
    return this.#ownOrder ? 'own' : settings.sort;
  }

  /** The cards from left to right, with a dragged one where it would land. */
  readonly order: string[] = $derived.by(() => {
    const { from, over } = this.drag ?? {};
    return from && over !== undefined ? moved(this.#sorted(), from, over) : this.#sorted();
  });

  optionFor(card: string | null) {
    return this.#own?.discards.find((option) => option.card === card);
  }

  meldOf(card: string | null) {
    return this.melds.findIndex((meld) => card && meld.includes(card));
  }

  /** Says of each card whether it starts a new group. */
  breaks(cards: (string | null)[]) {
    const groups = cards.map((card) => {
      if (this.sort === 'melds') return this.meldOf(card);
      return this.sort === 'suit' ? card?.[1] : null;
    });
    return groups.map((group, index) => index > 0 && group !== groups[index - 1]);
  }

  move(card: string, index: number) {
    const sorted = this.#sorted();
    if (sorted.indexOf(card) === index || !sorted.includes(card)) return;
    const places = this.#places();
    this.#keepOrder(moved(places, card, places.indexOf(sorted[index])));
  }

  nextSort() {
    if (this.#ownOrder) this.#keepOrder(null);
    else settings.sort = NEXT_SORT[settings.sort];
  }

  /** Fixes new cards at the end of the player's own order. Run it as an effect. */
  followHand() {
    const kept = this.#ownOrder;
    if (kept && kept.length < this.#places().length) this.#keepOrder(this.#places());
  }

  /** A card that has left the hand keeps its place, in case an undo brings it back. */
  #places() {
    return [...new Set([...(this.#ownOrder ?? []), ...this.#sorted()])];
  }

  #sorted() {
    const cards = [...this.melds.flat(), ...(this.#own?.arrangement.unmelded ?? [])];
    const own = this.#ownOrder;
    if (own) return [...new Set([...own.filter((card) => cards.includes(card)), ...cards])];
    if (settings.sort === 'melds') return cards;
    const [major, minor] = settings.sort === 'suit' ? [suitOf, rankOf] : [rankOf, suitOf];
    return cards.sort((one, other) => major(one) - major(other) || minor(one) - minor(other));
  }

  #keepOrder(cards: string[] | null) {
    const own = cards ? [{ hand: this.#hand, cards }] : [];
    const change = (orders: OwnOrder[]) =>
      [...own, ...orders.filter(({ hand }) => hand !== this.#hand)].slice(0, ORDERS_KEPT);
    // Each copy apart, since the stored one holds other tabs' hands too.
    this.#ownOrders = change(this.#ownOrders);
    remember('orders', change(recall<OwnOrder[]>('orders') ?? []));
  }
}

function moved(cards: string[], card: string, index: number) {
  if (!cards.includes(card)) return cards;
  return cards.filter((other) => other !== card).toSpliced(index, 0, card);
}
