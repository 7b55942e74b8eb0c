"""What a script is made of: stacked deals, and captioned steps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from knockwood.game.cards import DECK, Card
from knockwood.game.hand import deck_for
from knockwood.game.spelling import parse_card, parse_sequence
from knockwood.table.practice import BOT, PLAYER


@dataclass(frozen=True, slots=True)
class Words:
    """A message in web/messages, and its parameters."""

    key: str
    figures: tuple[str, ...]
    """The engine fills these in as the step begins: `deadwood`, `score`, any rule such as
    `target`, and after a knock `points` and `their_deadwood`."""
    cards: Mapping[str, str]


def words(key: str, *figures: str, **cards: str) -> Words:
    return Words(key, figures, cards)


@dataclass(frozen=True, slots=True)
class Step:
    """A caption, and the commands that one seat sends once it has been read."""

    caption: Words
    seat: int = PLAYER
    commands: tuple[str, ...] = ()
    marks: str = ""
    """What to draw a ring around: cards in the hand, `stock`, `pile` or `deadwood`."""
    nudge: Words | None = None
    """What a player who tries a different move is told."""


def say(caption: Words, marks: str = "") -> Step:
    return Step(caption, marks=marks)


def you(command: str, caption: Words, nudge: Words | None = None) -> Step:
    return Step(caption, PLAYER, (command,), nudge=nudge)


def they(commands: str, caption: Words) -> Step:
    return Step(caption, BOT, tuple(commands.split(", ")))


@dataclass(frozen=True, slots=True)
class Deal:
    yours: str
    theirs: str
    upcard: str
    stock: str = ""
    """The top of the stock, in the order that it is drawn."""


@dataclass(frozen=True, slots=True)
class Script:
    """It serves as its own match's `Decks`. The opponent deals first, and the deal alternates."""

    name: str
    deals: tuple[Deal, ...]
    steps: tuple[Step, ...]

    def cut(self, attempt: int) -> tuple[Card, Card]:
        return parse_card("KH"), parse_card("2C")

    def deal(self, number: int) -> Sequence[Card]:
        deal = self.deals[number - 1]
        held = parse_sequence(deal.yours), parse_sequence(deal.theirs)
        top = deck_for(number % 2, held, parse_card(deal.upcard), parse_sequence(deal.stock))
        return top + [card for card in DECK if card not in top]
