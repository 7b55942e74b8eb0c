"""Why a position cannot be, in the words of what the player gave."""

from collections import Counter
from typing import Final

from knockwood.coach.board.position import TypedPosition
from knockwood.game.cards import DECK
from knockwood.game.errors import KnockwoodError
from knockwood.game.hand import DEAD_STOCK, HAND_SIZE

_IMPOSSIBLE: Final = "position.impossible"


def off_hands(position: TypedPosition) -> int:
    """How many cards the stock and the pile have between them."""
    return len(DECK) - HAND_SIZE - len(position.hand)


def check(position: TypedPosition) -> None:
    _check_cards(position)
    _check_stock(position)
    if (score := max(position.scores)) >= (target := position.rules.target):
        raise KnockwoodError(
            _IMPOSSIBLE,
            f"With {score} points, a game to {target} is already over.",
            key="position.game_over",
            params={"score": score, "target": target},
        )


def _check_cards(position: TypedPosition) -> None:
    hand, taken = position.hand, position.taken
    for card, count in Counter((*hand, *position.discards, *position.picked)).items():
        if count > 1:
            raise KnockwoodError(
                _IMPOSSIBLE,
                f"{card} is given twice. A card is in your hand, in the discards or with them.",
                key="position.card_twice",
                params={"card": str(card)},
            )
    if len(hand) not in (HAND_SIZE, HAND_SIZE + 1):
        raise KnockwoodError(
            _IMPOSSIBLE,
            f"A hand has 10 cards, or 11 after the draw, and this one has {len(hand)}.",
            key="position.hand_size",
            params={"count": len(hand)},
        )
    if len(position.picked) > HAND_SIZE:
        raise KnockwoodError(
            _IMPOSSIBLE,
            f"They hold 10 cards, so they cannot have kept {len(position.picked)} from the pile.",
            key="position.too_many_picked",
            params={"count": len(position.picked)},
        )
    if taken and (taken not in hand or len(hand) == HAND_SIZE):
        raise KnockwoodError(
            _IMPOSSIBLE,
            f"If you have just taken {taken}, it is one of 11 cards in your hand.",
            key="position.taken_not_held",
            params={"card": str(taken)},
        )
    if len(hand) == HAND_SIZE and not position.discards:
        raise KnockwoodError(
            "position.no_top_discard",
            "With 10 cards you take or draw. Give the top discard, or the card that you drew.",
        )


def _check_stock(position: TypedPosition) -> None:
    discards, stock = len(position.discards), position.stock
    # A draw from the stock leaves a card on the pile.
    most = off_hands(position) - max(discards, position.taken is None)
    drawing = len(position.hand) == HAND_SIZE or position.taken is not None
    least = DEAD_STOCK + (drawing and not position.rules.fiftieth_card)
    if most < least:
        raise KnockwoodError(
            _IMPOSSIBLE,
            f"With {discards} discards the stock has run out, and the hand is over.",
            key="position.too_many_discards",
            params={"count": discards},
        )
    if stock is not None and stock > most:
        raise KnockwoodError(
            _IMPOSSIBLE,
            f"The hands and these discards leave {most} cards for the stock at most, not {stock}.",
            key="position.stock_too_big",
            params={"most": most, "stock": stock},
        )
    if stock is not None and stock < least:
        raise KnockwoodError(
            _IMPOSSIBLE,
            f"With a stock of {stock} the hand is over. It needs {least} cards at least.",
            key="position.stock_too_small",
            params={"least": least, "stock": stock},
        )
