"""Each of the 52 cards: where it is, whether they may hold it, and how safe it is to throw."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from knockwood.bots.appraisal import Appraisal
from knockwood.coach.insight import Insight
from knockwood.game.cards import DECK, Card
from knockwood.game.view import View

Place: TypeAlias = Literal["hand", "pile", "theirs", "unseen"]


@dataclass(slots=True)
class CardReading:
    card: str
    place: Place
    """`theirs` is a card that they picked up. An `unseen` one is theirs or in the stock."""
    held: float
    """The chance that they hold it."""
    danger: float | None
    """The chance that it would meld for them. Null if it is theirs, or buried in the pile."""


def card_map(view: View, appraisal: Appraisal | None = None) -> list[CardReading]:
    """In the order of `DECK`, for a view whose seat is to move."""
    insight = Insight(view, appraisal)
    return [_reading(insight, card) for card in DECK]


def _reading(insight: Insight, card: Card) -> CardReading:
    view, opponent = insight.view, insight.opponent
    place: Place = "hand" if card in view.hand else "pile" if card in view.pile else "unseen"
    if opponent.picked_up >> card & 1:
        place = "theirs"
    throwable = place == "unseen" or insight.eleven >> card & 1
    danger = round(opponent.melds(card), 3) if throwable else None
    return CardReading(str(card), place, round(opponent.holds(card), 3), danger)
