"""Turns a seat's view into what its table shows: the arrangement and each legal move."""

from collections.abc import Iterable
from typing import Final

from knockwood.game.cards import DECK, Card, mask_of
from knockwood.game.layouts import Layout, best_layout, layouts_within
from knockwood.game.melds import least_deadwood
from knockwood.game.moves import Move
from knockwood.game.view import View
from knockwood.table.card_messages import Arrangement, DiscardOption, Knock, OwnCards

NAMES: Final = [str(card) for card in DECK]
_RANKS: Final = [card.rank for card in DECK]


def own_cards(view: View) -> OwnCards:
    holding_extra = view.phase in ("discard", "last-knock") and view.history[-1].seat == view.seat
    drawn = view.history[-1].card if holding_extra else None
    discards = [move.card for move in view.legal if move.action == "discard"]
    knocks = [move.card for move in view.legal if move.action == "knock"]
    return OwnCards(
        arrangement=arrangement(best_layout(view.hand.mask)),
        drawn=None if drawn is None else str(drawn),
        actions=[move.action for move in view.legal if move.card is None],
        discards=[
            DiscardOption(
                card=NAMES[card],
                deadwood=least_deadwood(view.hand.mask ^ 1 << card),
                can_discard=bool(discards),
                knocks=_knocks(view, card) if card in knocks else [],
            )
            for card in discards or knocks
            if card is not None
        ],
    )


def arrangement(layout: Layout) -> Arrangement:
    return Arrangement(
        melds=[names(meld) for meld in layout.melds],
        unmelded=names(layout.unmelded),
        deadwood=layout.deadwood,
    )


def names(cards: Iterable[Card]) -> list[str]:
    """By rank, which suits runs, sets and deadwood alike."""
    return [NAMES[card] for card in sorted(cards, key=_RANKS.__getitem__)]


def _knocks(view: View, card: Card) -> list[Knock]:
    kept, out_of_play = view.hand - card, mask_of((*view.pile, card))
    return [
        Knock(str(Move("knock", card, layout.melds)), arrangement(layout))
        for layout in layouts_within(kept.mask, view.knock_limit, out_of_play)
    ]
