"""Searching for a ranked opponent."""

from fastapi import APIRouter

from knockwood.server.lobby.lobby import SearchStatus
from knockwood.server.lobby.routes import TheLobby
from knockwood.server.ranked.queue import RANKED_QUEUE
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.runtime.bodies import Body
from knockwood.server.web.visitors import Me

router = APIRouter(tags=["ranked"])


class SearchRequest(Body):
    pool: Pool = "standard"
    people_only: bool = False


@router.put("/search")
async def start_search(body: SearchRequest, lobby: TheLobby, me: Me) -> SearchStatus:
    """Join the queue. If you are in a ranked or stake match, this answers with that match."""
    return await lobby.join(RANKED_QUEUE, me.id, body.pool, body.people_only)
