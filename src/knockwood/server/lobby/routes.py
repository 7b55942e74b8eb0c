"""Asking about a search in any queue, and cancelling it."""

from typing import Annotated

from fastapi import APIRouter

from knockwood.server.lobby.lobby import Lobby, SearchStatus
from knockwood.server.web.dependencies import provided
from knockwood.server.web.visitors import Me

router = APIRouter(tags=["ranked"])

TheLobby = Annotated[Lobby, provided(Lobby)]


@router.get("/search")
async def poll_search(lobby: TheLobby, me: Me, peek: bool = False) -> SearchStatus:
    """Ask about once a second. A search that is not asked about for four seconds is not paired.

    A `peek` does not count as asking.
    """
    return await lobby.poll(me.id, present=not peek)


@router.delete("/search")
async def cancel_search(lobby: TheLobby, me: Me) -> SearchStatus:
    """Leave the queue, with any fee. The answer is `matched` if an opponent was found first."""
    return await lobby.leave(me.id)
