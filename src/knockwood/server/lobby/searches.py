"""The queue, which lives in the database."""

import math
from typing import Final

from sqlalchemy import case, delete, select

from knockwood.server.lobby.pairing import Search
from knockwood.server.lobby.quitting import REMEMBERED_FOR, barred_until
from knockwood.server.moments import SECOND, now
from knockwood.server.ratings.rating_store import rating_of
from knockwood.server.store.database import Connection, upsert
from knockwood.server.store.tables import searches, seats
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import spoken_wait

# A search is paired only while its player keeps asking about it, so a closed tab gets no match.
PRESENT_FOR: Final = 4 * SECOND
KEPT_FOR: Final = 120 * SECOND


async def exclusive_match(connection: Connection, player_id: str) -> str | None:
    """The live match that keeps this player out of the queue."""
    query = select(seats.c.match_id).where(seats.c.player_id == player_id, seats.c.exclusive)
    match_id: str | None = await connection.scalar(query)
    return match_id


async def enqueue(connection: Connection, player_id: str, pool: str, people_only: bool) -> None:
    await _check_not_barred(connection, player_id)
    rating, at = await rating_of(connection, player_id, pool), now()
    values = {"pool": pool, "people_only": people_only, "rating": rating.rating, "polled_at": at}
    statement = upsert(connection, searches).values(player_id=player_id, started_at=at, **values)
    # A second tab joins the first one's search, and does not restart its wait.
    same_search = (searches.c.pool == pool) & (searches.c.polled_at > at - PRESENT_FOR)
    started_at = case((same_search, searches.c.started_at), else_=at)
    await connection.execute(
        statement.on_conflict_do_update(
            index_elements=searches.primary_key, set_={**values, "started_at": started_at}
        )
    )


async def dequeue(connection: Connection, player_id: str) -> None:
    await connection.execute(delete(searches).where(searches.c.player_id == player_id))


async def claim(connection: Connection, *wanted: Search) -> bool:
    """Take these searches out of the queue, unless one was cancelled, changed or taken."""
    player_ids = [search.player_id for search in wanted]
    # Locked in one order, so that two matchmakers cannot deadlock.
    rows = await connection.execute(
        select(*searches.c["player_id", "pool", "people_only", "rating", "started_at"])
        .where(searches.c.player_id.in_(player_ids))
        .order_by(searches.c.player_id)
        .with_for_update()
    )
    if {Search(*row) for row in rows} != set(wanted):
        return False
    # A second tab can queue just as the first one's match begins.
    playing = [player for player in player_ids if await exclusive_match(connection, player)]
    await connection.execute(
        delete(searches).where(searches.c.player_id.in_(playing or player_ids))
    )
    return not playing


async def _check_not_barred(connection: Connection, player_id: str) -> None:
    quits = await connection.scalars(
        select(seats.c.finished_at).where(
            seats.c.player_id == player_id,
            seats.c.finished_at > now() - REMEMBERED_FOR,
            seats.c.kind == "ranked",
            seats.c.quit,
        )
    )
    seconds = math.ceil((barred_until(quits.all()) - now()) / SECOND)
    if seconds > 0:
        message = (
            f"You left several ranked matches early, so the next is in {spoken_wait(seconds)}. "
            "Practice and private rooms are open."
        )
        raise RefusalError(429, "search.wait", message, seconds)
