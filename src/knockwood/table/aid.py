"""The help that practice allows, and a count of it for the match's history."""

from typing import NamedTuple

from knockwood.game.match import Match
from knockwood.table.commands import RefusedCommandError


class Aid(NamedTuple):
    hints: int = 0
    undos: int = 0
    earlier: tuple[Match, ...] = ()
    """The match before each of the player's moves in this hand."""

    def after_move(self, before: Match, after: Match, by_player: bool) -> "Aid":
        if after.turn is None:
            # A hand that has ended is on the score sheet, and stays there.
            return self._replace(earlier=())
        return self._replace(earlier=(*self.earlier, before)) if by_player else self

    def undone(self) -> tuple["Aid", Match]:
        if not self.earlier:
            raise RefusedCommandError("aid.nothing_to_undo", "There is no move to take back.")
        return Aid(self.hints, self.undos + 1, self.earlier[:-1]), self.earlier[-1]
