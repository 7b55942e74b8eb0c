"""`knockwood solve`"""

import json
import re
from itertools import pairwise
from typing import Annotated, Any, Final

from typer import Argument, Option

from knockwood.game.cards import DECK, Card, Cards
from knockwood.game.errors import InvalidCardsError
from knockwood.game.hand import HAND_SIZE
from knockwood.game.layouts import Layout, arrange
from knockwood.game.rules import STANDARD
from knockwood.game.spelling import normalized, parse_sequence

# A dash that begins a line is a list's bullet.
_DASH: Final = re.compile(r"(?<=\S) *+(?:[-‐-―−]+|\.{2,})")


def solve(
    cards: Annotated[list[str], Argument(help="Up to eleven cards, such as: AS 2s 3♠ 10h")],
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show a hand's best arrangement and, for eleven cards, what each discard leaves."""
    hand = Cards.of(*typed_cards(cards))
    if not 1 <= len(hand) <= HAND_SIZE + 1:
        raise InvalidCardsError("cards.count", f"Give from 1 to 11 cards, not {len(hand)}.")
    best = arrange(hand)
    discards = _discards(hand) if len(hand) > HAND_SIZE else []
    if as_json:
        answer = _described(best)
        if discards:
            answer["discards"] = [
                {"card": str(card), **_described(left), "can_knock": bool(_verdict(left))}
                for card, left in discards
            ]
        print(json.dumps(answer))
        return
    print(f"{best}\nDeadwood: {best.deadwood}")
    if discards:
        print("\nDiscard  Deadwood         Leaves")
        for card, left in discards:
            print(f"{card!s:7}  {left.deadwood:8}  {_verdict(left):5}  {left}")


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


def _discards(hand: Cards) -> list[tuple[Card, Layout]]:
    return sorted(((card, arrange(hand - card)) for card in hand), key=lambda row: row[1].deadwood)


def _verdict(layout: Layout) -> str:
    if layout.deadwood > STANDARD.knock_limit:
        return ""
    return "knock" if layout.deadwood else "gin"


def _described(layout: Layout) -> dict[str, Any]:
    return {
        "deadwood": layout.deadwood,
        "melds": [list(map(str, meld)) for meld in layout.melds],
        "unmelded": list(map(str, layout.unmelded)),
    }
