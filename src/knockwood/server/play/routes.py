"""A match's socket, and finding the matches to come back to."""

from typing import Annotated

from fastapi import APIRouter, WebSocket

from knockwood.server.play.match_sockets import MatchSockets
from knockwood.server.play.unfinished import UnfinishedMatch, unfinished_of
from knockwood.server.runtime.ids import Id
from knockwood.server.web.dependencies import TheDatabase, TheKinds, provided
from knockwood.server.web.visitors import FOR_BOTS, Me

router = APIRouter(tags=["play"])
sockets = APIRouter()


@router.get("/me/matches/live", tags=[FOR_BOTS])
async def unfinished_matches(
    database: TheDatabase, kinds: TheKinds, me: Me
) -> list[UnfinishedMatch]:
    """Your matches in play, 200 at most: clocked ones, your turn, their turn, and then practice."""
    async with database.read() as connection:
        return await unfinished_of(connection, kinds, me.id)


@sockets.websocket("/matches/{match_id}/socket")
async def match_socket(
    socket: WebSocket, match_id: Id, service: Annotated[MatchSockets, provided(MatchSockets)]
) -> None:
    await service.serve(socket, match_id)
