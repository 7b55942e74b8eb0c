"""The leaderboards, by rating and by winning streak against people."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from knockwood.server.players.player import PLAYER_COLUMNS, Player, player_from
from knockwood.server.ratings.ranks import LISTED, TIERS, Order, count_players
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import players, ratings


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
    records = select(ratings, *PLAYER_COLUMNS).join_from(ratings, players)
    records = records.where(ratings.c.pool == pool, LISTED[by], players.c.banned_at.is_(None))

    def key(row: Record) -> tuple[Any, float]:
        return getattr(row, TIERS[by].name), row.rating

    ordered = records.order_by(TIERS[by].desc(), ratings.c.rating.desc())
    top = (await connection.execute(ordered.limit(limit))).all()
    keys = [key(row) for row in top]
    standings = [_standing(keys.index(key(row)) + 1, row) for row in top]
    # From the list if it is there, since a match may end between two of these statements.
    you = next((each for each in standings if each.player.id == viewer_id), None)
    own = None
    if viewer_id and not you:
        own = (await connection.execute(records.where(ratings.c.player_id == viewer_id))).first()
    listed, ahead = await count_players(connection, pool, by, own)
    return Leaderboard(listed, standings, _standing(ahead + 1, own) if own else you)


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
