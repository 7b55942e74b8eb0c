"""The leaderboards, by rating and by winning streak against people."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from sqlalchemy import func, select, tuple_

from knockwood.server.players.player import BANNED, PLAYER_COLUMNS, Player, player_from
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import players, ratings

Order: TypeAlias = Literal["rating", "streak"]


@dataclass
class Standing:
    """`people_matches` and `people_wins` leave out bots, and so do both streaks."""

    rank: int
    player: Player
    rating: int
    provisional: bool
    matches: int
    wins: int
    people_matches: int
    people_wins: int
    streak: int
    best_streak: int


@dataclass
class Leaderboard:
    """`you` is your own standing, wherever it is, or null if you are not on this board."""

    players: int
    standings: list[Standing]
    you: Standing | None


async def read_leaderboard(
    connection: Connection, pool: Pool, by: Order, limit: int, viewer_id: str | None
) -> Leaderboard:
    first_key = ratings.c.established if by == "rating" else ratings.c.best_streak
    listed = [ratings.c.pool == pool, *([ratings.c.best_streak > 0] if by == "streak" else [])]
    records = select(ratings, *PLAYER_COLUMNS).join_from(ratings, players)
    records = records.where(*listed, players.c.banned_at.is_(None))
    # The banned are counted apart, which leaves the big counts to an index alone.
    counted = select(func.count()).select_from(ratings).where(*listed)
    banned = select(first_key, ratings.c.rating)
    banned = banned.where(ratings.c.pool == pool, ratings.c.player_id.in_(BANNED))

    def key(row: Record) -> tuple[Any, float]:
        return getattr(row, first_key.name), row.rating

    ordered = records.order_by(first_key.desc(), ratings.c.rating.desc())
    top = (await connection.execute(ordered.limit(limit))).all()
    keys = [key(row) for row in top]
    standings = [_standing(keys.index(key(row)) + 1, row) for row in top]
    unlisted = [key(row) for row in await connection.execute(banned) if by == "rating" or row[0]]
    you = None
    own = records.where(ratings.c.player_id == viewer_id)
    if row := (await connection.execute(own)).first():
        ahead = counted.where(tuple_(first_key, ratings.c.rating) > key(row))
        unlisted_ahead = sum(other > key(row) for other in unlisted)
        you = _standing((await connection.scalar(ahead) or 0) - unlisted_ahead + 1, row)
    return Leaderboard((await connection.scalar(counted) or 0) - len(unlisted), standings, you)


def _standing(rank: int, row: Record) -> Standing:
    return Standing(
        rank=rank,
        player=player_from(row),
        rating=round(row.rating),
        provisional=not row.established,
        matches=row.matches,
        wins=row.wins,
        people_matches=row.people_matches,
        people_wins=row.people_wins,
        streak=row.streak,
        best_streak=row.best_streak,
    )
