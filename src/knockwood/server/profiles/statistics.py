"""A player's figures, summed from their finished matches."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from knockwood.server.ratings.streaks import Streak
from knockwood.table.messages import MatchKind

Opponents: TypeAlias = Literal["people", "bots"]


class Played(NamedTuple):
    won: bool
    points: int
    hands: int
    gins: int
    undercuts: int
    walkover: bool = False


@dataclass
class Statistics:
    """`win_rate` runs from 0 to 1. It and `points_per_hand` are null until there is one."""

    matches: int
    wins: int
    win_rate: float | None
    streak: int
    best_streak: int
    hands: int
    gins: int
    undercuts: int
    points_per_hand: float | None


@dataclass
class Selection:
    """Which matches to count. Leaving a field out counts them all."""

    kind: MatchKind | None = None
    against: Opponents | None = None


def summed(oldest_first: Iterable[Played]) -> Statistics:
    matches = wins = points = hands = gins = undercuts = 0
    streak = Streak()
    for match in oldest_first:
        matches += 1
        wins += match.won
        if not match.walkover:
            streak = streak.after(match.won)
        points += match.points
        hands += match.hands
        gins += match.gins
        undercuts += match.undercuts
    return Statistics(
        matches=matches,
        wins=wins,
        win_rate=wins / matches if matches else None,
        streak=streak.current,
        best_streak=streak.best,
        hands=hands,
        gins=gins,
        undercuts=undercuts,
        points_per_hand=points / hands if hands else None,
    )
