"""Searching for a ranked opponent."""

from fastapi import APIRouter

from knockwood.server.accounts.sessions import Me
from knockwood.server.lobby.searches import dequeue, enqueue
from knockwood.server.lobby.status import SearchStatus, admitted_status, poll_status
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.site import ThisSite
from knockwood.server.web.bodies import Body

router = APIRouter(tags=["ranked"])


class SearchWish(Body):
    pool: Pool = "standard"
    people_only: bool = False


@router.put("/search")
async def start_search(body: SearchWish, site: ThisSite, me: Me) -> SearchStatus:
    """Join the queue. If you are in a ranked or stake match, this answers with that match."""
    async with site.database.write() as connection:
        await enqueue(connection, me.id, body.pool, body.people_only)
        return await admitted_status(connection, site, me.id)


@router.get("/search")
async def poll_search(site: ThisSite, me: Me, peek: bool = False) -> SearchStatus:
    """Ask about once a second. A search that is not asked about for four seconds is not paired.

    A `peek` does not count as asking.
    """
    async with site.database.look_up() as connection:
        return await poll_status(connection, site, me.id, present=not peek)


@router.delete("/search")
async def cancel_search(site: ThisSite, me: Me) -> SearchStatus:
    """Leave the queue, with any fee. The answer is `matched` if an opponent was found first."""
    async with site.database.write() as connection:
        await dequeue(connection, me.id)
        return await poll_status(connection, site, me.id)
