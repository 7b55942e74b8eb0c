"""A player's figures, summed from their finished matches."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import select

from knockwood.server.matches.kinds import rated_names
from knockwood.server.profiles.selection import Selection
from knockwood.server.ratings.streaks import Streak
from knockwood.server.ratings.walkovers import was_walkover
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import seats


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


async def statistics_of(connection: Connection, selection: Selection) -> Statistics:
    walkover = was_walkover(selection.player_id, rated_names(selection.kinds))
    rows = await connection.execute(
        select(*seats.c["won", "points", "hands", "gins", "undercuts"], walkover)
        .where(*selection.conditions())
        .order_by(seats.c.finished_at)
    )
    return summed(map(Played._make, rows.all()))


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
