/** Finds, on the table, the things that a caption or a hint is about. */

const PLACES: Record<string, string> = {
  stock: '[data-pile="stock"]',
  pile: '[data-pile="discards"]',
  deadwood: 'p:has([data-deadwood])',
};

const find = (selector: string) => document.querySelector<HTMLElement>(selector);

export const marked = (mark: string) => find(PLACES[mark] ?? `[data-card="${mark}"]`);

/** The next thing to press on the way to making `move`. */
export function controlFor(move: string) {
  const [action, card] = move.split(' ');
  if (action === 'draw') return marked('stock');
  if (action === 'take') return marked('pile');
  if (action === 'discard' && marked(card)?.ariaPressed !== 'true') return marked(card);
  // A knock discards the selected card, if there is one.
  const selected = find('[data-card][aria-pressed="true"]');
  if (action === 'knock' && selected && selected !== marked(card)) return marked(card);
  return find(`[data-move="${action}"]`);
}
