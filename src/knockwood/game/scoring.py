"""Final totals: hand points plus the game, box and shutout bonuses."""

from collections.abc import Sequence
from dataclasses import dataclass

from knockwood.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Total:
    """One seat's final score, item by item."""

    hand_points: int
    hands_won: int
    game_bonus: int = 0
    box_bonus: int = 0
    shutout_bonus: int = 0

    @property
    def total(self) -> int:
        return self.hand_points + self.game_bonus + self.box_bonus + self.shutout_bonus


@dataclass(frozen=True, slots=True)
class MatchResult:
    """The winner reached the target first, and need not have the larger total."""

    winner: int
    totals: tuple[Total, Total]
    resigned: bool = False


def final_result(
    rules: Rules, points_won: tuple[Sequence[int], Sequence[int]], resigned: int | None = None
) -> MatchResult:
    """Settle a finished match from the points of each hand that each seat won."""
    if resigned is not None:
        first, second = (Total(sum(points), len(points)) for points in points_won)
        return MatchResult(1 - resigned, (first, second), resigned=True)

    winner = 0 if sum(points_won[0]) >= rules.target else 1
    shutout = rules.shutout_doubles and sum(points_won[1 - winner]) == 0

    def total(seat: int) -> Total:
        points, hands = sum(points_won[seat]), len(points_won[seat])
        game_bonus = rules.game_bonus if seat == winner else 0
        box_bonus = rules.box_bonus * hands
        doubled = points + game_bonus + box_bonus if shutout and seat == winner else 0
        return Total(points, hands, game_bonus, box_bonus, doubled)

    return MatchResult(winner, (total(0), total(1)))
