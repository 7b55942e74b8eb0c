"""The cards in a command's arguments."""

import re
from itertools import pairwise
from typing import Final

from knockwood.game.cards import DECK, Card
from knockwood.game.errors import InvalidCardsError
from knockwood.game.spelling import normalized, parse_sequence

# A dash that begins a line is a list's bullet.
_DASH: Final = re.compile(r"(?<=\S) *+(?:[-‐-―−]+|\.{2,})")


def typed_cards(words: list[str]) -> tuple[Card, ...]:
    """The cards that these arguments spell, in their order."""
    typed = " ".join(words)
    cards = parse_sequence(typed)
    _refuse_ranges(typed)
    return tuple(cards)


def _refuse_ranges(typed: str) -> None:
    """A dash separates cards, as in `3♥-6♥-9♥`, but `3♥-6♥` may well mean a run of four."""
    pieces = [_cards_or_none(piece) for piece in _DASH.split(normalized(typed))]
    for index, (before, after) in enumerate(pairwise(pieces)):
        chained = (len(before) == 1 and index > 0 and pieces[index - 1]) or (
            len(after) == 1 and index + 2 < len(pieces) and pieces[index + 2]
        )
        if chained or not before or not after:
            continue
        low, high = sorted((before[-1], after[0]))
        if low.suit == high.suit and high - low > 1:
            run = " ".join(map(str, DECK[low : high + 1]))
            raise InvalidCardsError(
                "cards.ambiguous",
                f"{before[-1]}-{after[0]} is ambiguous. "
                f"Write {low} {high} for two cards, or {run} for the run.",
            )


def _cards_or_none(piece: str) -> list[Card]:
    try:
        return parse_sequence(piece)
    except InvalidCardsError:
        return []  # The dash is inside a card, as in `7-H`.
