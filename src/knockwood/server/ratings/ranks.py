"""How many players are on a leaderboard, and how many of them are ahead of one.

The bands above a player are summed from `rank_counts`, and only their own band is counted row by
row. The banned are in those counts, and are taken off here.
"""

import math
from typing import Final, Literal, TypeAlias

from sqlalchemy import ColumnElement, and_, false, func, select, true, tuple_

from knockwood.server.players.player import BANNED
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import rank_counts, ratings
from knockwood.server.store.tables.meeting import BAND_WIDTH

Order: TypeAlias = Literal["rating", "streak"]

TIERS: Final = {"rating": ratings.c.established, "streak": ratings.c.best_streak}
"""What a board is ordered by, before the rating."""
LISTED: Final[dict[str, ColumnElement[bool]]] = {
    "rating": true(),
    "streak": ratings.c.best_streak > 0,
}


async def count_players(
    connection: Connection, pool: Pool, by: Order, own: Record | None
) -> tuple[int, int]:
    """All on the board, and those ahead of the row `own`. One statement, so it sees one moment."""
    in_pool = ratings.c.pool == pool
    ahead: ColumnElement[bool] = false()
    band_ahead = ahead_in_band = ahead
    if own:
        tier, band = getattr(own, TIERS[by].name), math.floor(own.rating / BAND_WIDTH)
        ahead = tuple_(TIERS[by], ratings.c.rating) > (tier, own.rating)
        band_ahead = tuple_(rank_counts.c.tier, rank_counts.c.band) > (int(tier), band)
        ahead_in_band = and_(
            TIERS[by] == tier,
            ratings.c.rating > own.rating,
            ratings.c.rating < (band + 1.0) * BAND_WIDTH,
        )
    players = func.sum(rank_counts.c.players)
    bands = select(players.label("listed"), players.filter(band_ahead).label("ahead"))
    bands = bands.where(rank_counts.c.pool == pool, rank_counts.c.board == by)
    banned = select(func.count().filter(LISTED[by]), func.count().filter(ahead))
    banned = banned.where(in_pool, ratings.c.player_id.in_(BANNED))
    in_band = select(func.count()).where(in_pool, ahead_in_band).scalar_subquery()
    both = bands.subquery().join(banned.subquery(), true())
    counts = (await connection.execute(select(both, in_band))).one()
    listed, in_bands_ahead, banned_listed, banned_ahead, in_own_band = (n or 0 for n in counts)
    return listed - banned_listed, in_bands_ahead + in_own_band - banned_ahead
