"""Turn clocks, worked out from the times on the commands. All times are in milliseconds."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from knockwood.game.cards import Card
from knockwood.game.melds import deadwood
from knockwood.game.moves import DISCARDS, DRAW, PASS, Move
from knockwood.game.view import View
from knockwood.table.pairs import with_seat

TIMEOUTS_TO_FORFEIT: Final = 3


@dataclass(frozen=True, slots=True)
class TimeControl:
    turn: int = 30_000
    reserve: int = 60_000
    between_hands: int = 20_000
    dealing: int = 3_000
    """Added to a hand's first turn, while the cards are still travelling."""


class Clock(NamedTuple):
    control: TimeControl
    reserves: tuple[int, int]
    timeouts: tuple[int, int] = (0, 0)

    def reserve_left(self, seat: int, elapsed: int) -> int:
        return max(0, self.reserves[seat] - max(0, elapsed - self.control.turn))

    def after_turn(self, seat: int, elapsed: int) -> "Clock":
        if elapsed <= self.control.turn:
            return self
        reserves = with_seat(self.reserves, seat, self.reserve_left(seat, elapsed))
        return self._replace(reserves=reserves)

    def after_turn_in_time(self, seat: int) -> "Clock":
        return self._replace(timeouts=with_seat(self.timeouts, seat, 0))

    def after_timeout(self, seat: int) -> "Clock":
        return self._replace(timeouts=with_seat(self.timeouts, seat, self.timeouts[seat] + 1))


def move_on_timeout(view: View) -> Move:
    """Pass, or draw and discard that card. A card taken from the pile has to stay."""
    for move in PASS, DRAW:
        if move in view.legal:
            return move
    last = view.history[-1]
    if last.action == "draw" and last.card is not None:
        return DISCARDS[last.card]
    # Discards are listed before knocks, so this knocks only where nothing else is legal.
    return min(view.legal, key=lambda move: _deadwood_without(view, move.card))


def _deadwood_without(view: View, card: Card | None) -> float:
    return float("inf") if card is None else deadwood(view.hand - card)
