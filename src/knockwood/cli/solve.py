"""`knockwood solve`"""

import json
from typing import Annotated, Any

from typer import Argument, Option

from knockwood.cli.typed_cards import typed_cards
from knockwood.game.cards import Card, Cards
from knockwood.game.errors import InvalidCardsError
from knockwood.game.hand import HAND_SIZE
from knockwood.game.layouts import Layout, arrange
from knockwood.game.rules import STANDARD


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
