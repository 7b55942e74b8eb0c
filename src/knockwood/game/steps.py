"""The moves of a hand, as a seat saw them."""

from dataclasses import dataclass
from typing import Final, get_args

from knockwood.game.cards import DECK, Card
from knockwood.game.moves import DISCARDS, KNOCKS, WITHOUT_CARD, Action, Move


@dataclass(frozen=True, slots=True)
class Step:
    """A move that was made. In a view, `card` is None wherever that seat did not see it."""

    seat: int
    action: Action
    card: Card | None = None


STEPS: Final = {
    action: tuple({card: Step(seat, action, card) for card in (None, *DECK)} for seat in (0, 1))
    for action in get_args(Action)
}
"""By action, seat and card. Made once, since a frozen dataclass is slow to build."""


def move_in(step: Step) -> Move:
    """The move that was made. A discard or a knock must show its card."""
    if step.action in WITHOUT_CARD or step.card is None:
        return WITHOUT_CARD.get(step.action) or Move(step.action)
    return (DISCARDS if step.action == "discard" else KNOCKS)[step.card]
