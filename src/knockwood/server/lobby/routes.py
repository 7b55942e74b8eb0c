"""Searching for a ranked opponent."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter
from sqlalchemy import update

from knockwood.server.accounts.sessions import Me
from knockwood.server.lobby.searches import dequeue, enqueue, exclusive_match
from knockwood.server.moments import SECOND, now
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.site import Site, ThisSite
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import searches
from knockwood.server.web.bodies import Body

router = APIRouter(tags=["ranked"])


class SearchWish(Body):
    pool: Pool = "standard"
    people_only: bool = False


@dataclass
class SearchStatus:
    """`waited` and `bot_in` are milliseconds. `bot_in` is null when waiting for people only."""

    state: Literal["idle", "searching", "matched"]
    match: str | None = None
    pool: Pool | None = None
    waited: int = 0
    bot_in: int | None = None


@router.put("/search")
async def start_search(body: SearchWish, site: ThisSite, me: Me) -> SearchStatus:
    """Join the queue. If you are in a ranked match already, this answers with that match."""
    async with site.database.write() as connection:
        if not await exclusive_match(connection, me.id):
            await enqueue(connection, me.id, body.pool, body.people_only)
        return await _status(site, connection, me.id)


@router.get("/search")
async def poll_search(site: ThisSite, me: Me) -> SearchStatus:
    """Ask about once a second. A search that is not asked about for four seconds is not paired."""
    async with site.database.write() as connection:
        return await _status(site, connection, me.id)


@router.delete("/search")
async def cancel_search(site: ThisSite, me: Me) -> SearchStatus:
    """Leave the queue. The answer is `matched` if an opponent was found first."""
    async with site.database.write() as connection:
        await dequeue(connection, me.id)
        return await _status(site, connection, me.id)


async def _status(site: Site, connection: Connection, player_id: str) -> SearchStatus:
    polled = update(searches).where(searches.c.player_id == player_id).values(polled_at=now())
    search = (await connection.execute(polled.returning(searches))).first()
    # Asked second, so that a search which has just become a match is never reported as idle.
    if match_id := await exclusive_match(connection, player_id):
        return SearchStatus("matched", match_id)
    if search is None:
        return SearchStatus("idle")
    waited = now() - search.started_at
    bot_in = max(0, round(site.settings.bot_wait_seconds * SECOND) - waited)
    return SearchStatus(
        "searching", pool=search.pool, waited=waited, bot_in=None if search.people_only else bot_in
    )
