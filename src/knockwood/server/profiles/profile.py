"""Who a player is, and their ratings over time."""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import select

from knockwood.server.players.player import Player, existing_player
from knockwood.server.ratings.rating_store import POOLS, Pool, rating_of
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import players, seats

_GRAPH_POINTS: Final = 200


@dataclass
class RatingPoint:
    at: int
    rating: int


@dataclass
class PoolRating:
    """`history` is the rating after each of the last 200 matches, oldest first."""

    pool: Pool
    rating: int
    provisional: bool
    history: list[RatingPoint]


@dataclass
class Profile:
    player: Player
    joined_at: int
    ratings: list[PoolRating]


async def profile_of(connection: Connection, player_id: str) -> Profile:
    player = await existing_player(connection, player_id)
    joined_at = await connection.scalar(
        select(players.c.created_at).where(players.c.id == player_id)
    )
    shown = []
    for pool in POOLS:
        rating = await rating_of(connection, player_id, pool)
        points = await connection.execute(
            select(seats.c.finished_at, seats.c.rating_after)
            .where(seats.c.player_id == player_id, seats.c.rated_in == pool)
            .order_by(seats.c.finished_at.desc())
            .limit(_GRAPH_POINTS)
        )
        history = [RatingPoint(*point) for point in reversed(points.all())]
        shown.append(PoolRating(pool, round(rating.rating), rating.provisional, history))
    return Profile(player, joined_at or 0, shown)
