"""The showdowns that illustrate How to play, scored by the engine."""

from dataclasses import asdict
from typing import Any

from knockwood.game.hand import HandResult
from knockwood.game.rules import STANDARD
from knockwood.game.showdown import showdown
from knockwood.game.spelling import parse_cards
from knockwood.table.practice import BOT, PLAYER
from knockwood.table.reports import showdown_report

_MELDS = "3H 4H 5H 9S 9C 9D JS QS KS"

# The player's tenth card and the defender's hand. The page shows the first of each kind that
# the knock limit allows, so each kind ends with one that any limit but 0 does.
_HANDS = (
    ("7C", "4S 4C 4D TC JC QC 6H 2D 8D KH"),
    ("AC", "4S 4C 4D TC JC QC 6H 2D 8D KH"),
    ("7C", "4S 4C 4D TC JC QC 6H 9H AD 2S"),
    ("AC", "4S 4C 4D TC JC QC KC 6H 7H 9H"),
    ("2H", "4S 4C 4D TC JC QC 6H 2D 8D KH"),
)


def worked_examples() -> dict[str, Any]:
    reports = []
    for tenth, defender in _HANDS:
        scored = showdown(parse_cards(f"{_MELDS} {tenth}"), parse_cards(defender))
        report = showdown_report(HandResult(dealer=BOT, knocker=PLAYER, showdown=scored))
        assert report is not None
        reports.append(asdict(report))
    return {"rules": STANDARD.to_dict(), "showdowns": reports}
