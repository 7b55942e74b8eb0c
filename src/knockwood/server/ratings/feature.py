"""The leaderboard, and a player's ratings."""

from sqlalchemy import select, update

from knockwood.server.players.exporting import rows_of
from knockwood.server.players.player_data import PlayerData, hand_over
from knockwood.server.ratings.routes import router
from knockwood.server.runtime.registry import Feature
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import ratings, seats


async def _merge(connection: Connection, guest_id: str, account_id: str) -> None:
    # The account's history must show no change of rating that it never gets.
    already_rated = select(ratings.c.pool).where(ratings.c.player_id == account_id)
    await connection.execute(
        update(seats)
        .where(seats.c.player_id == guest_id, seats.c.rated_in.in_(already_rated))
        .values(rated_in=None, rating_after=None, rating_change=None)
    )
    await hand_over(connection, ratings.c.player_id, guest_id, account_id, ratings.c.pool)


FEATURE: Feature = (
    router,
    PlayerData(
        columns=(ratings.c.player_id,),
        merge=_merge,
        export={"ratings": rows_of(ratings.c.player_id)},
        release=None,
    ),
)
