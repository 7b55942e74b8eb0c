"""The best move in a position, and why."""

from dataclasses import dataclass

from knockwood.bots.master import Master
from knockwood.coach.reasons import reason_for
from knockwood.game.view import View


@dataclass(slots=True)
class Hint:
    """`move` is a command as it stands. In `reason`, a card is written in braces: `{7H}`."""

    move: str
    reason: str


def hint_for(view: View) -> Hint:
    best = Master().choose(view)
    return Hint(
        str(best), reason_for(view, best) if len(view.legal) > 1 else "It is the only move."
    )
