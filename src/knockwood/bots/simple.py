"""The baseline player of the 2021 EAAI Gin Rummy challenge. It is for measuring only."""

import random

from knockwood.bots.shapes import melding_cards
from knockwood.game.cards import Card
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import BIG_GIN, KNOCKS, TAKE, Move
from knockwood.game.view import View


class Simple:
    """Takes what melds, discards for the least deadwood, and knocks as soon as it can."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        legal = view.legal
        if len(legal) == 1:
            return legal[0]
        if legal[-1] == TAKE:
            melds = melding_cards(view.hand.mask) >> view.pile[-1] & 1
            return TAKE if melds or view.phase == "fiftieth-card" else legal[0]
        if legal[-1] == BIG_GIN:
            return BIG_GIN
        return self._discard(view)

    def _discard(self, view: View) -> Move:
        hand, repeats = view.hand.mask, _discarded_after_same_draw(view)
        action = view.legal[0].action
        least, best = 1000, [view.legal[0]]
        for move in view.legal:
            card = move.card
            if card is None or move.action != action or card in repeats:
                continue
            deadwood = least_deadwood(hand ^ 1 << card)
            if deadwood < least:
                least, best = deadwood, [move]
            elif deadwood == least:
                best.append(move)
        move = best[0] if len(best) == 1 else self._random.choice(best)
        return KNOCKS[move.card] if least <= view.knock_limit and move.card else move


def _discarded_after_same_draw(view: View) -> list[Card | None]:
    """Never repeating a drawn-and-discarded pair keeps two of these bots from looping."""
    history = view.history
    latest = history[-1]
    if latest.action != "take":
        return []
    return [
        history[index + 1].card
        for index, step in enumerate(history[:-1])
        if step.card == latest.card and step.seat == view.seat and step.action != "discard"
    ]
