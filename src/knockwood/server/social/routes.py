"""Blocking and reporting players."""

from typing import Annotated

from fastapi import APIRouter

from knockwood.server.players.player import Player
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.social import blocks
from knockwood.server.social.reports import Report, file_report
from knockwood.server.web.dependencies import TheDatabase, TheLimits, registered
from knockwood.server.web.visitors import Me

router = APIRouter(tags=["chat"])

Listeners = Annotated[list[blocks.OnBlock], registered(blocks.OnBlock)]


@router.get("/me/blocks")
async def blocked_players(database: TheDatabase, me: Me) -> list[Player]:
    async with database.read() as connection:
        return await blocks.blocked_by(connection, me.id)


@router.put("/me/blocks/{player_id}", status_code=204)
async def block(player_id: Id, database: TheDatabase, listeners: Listeners, me: Me) -> None:
    """Keep this player and you apart: in queues and rooms, as spectators, and in chat."""
    async with database.write() as connection:
        await blocks.block(connection, me.id, player_id, listeners)


@router.delete("/me/blocks/{player_id}", status_code=204)
async def unblock(player_id: Id, database: TheDatabase, me: Me) -> None:
    async with database.write() as connection:
        await blocks.unblock(connection, me.id, player_id)


@router.post("/reports", status_code=204)
async def report(body: Report, database: TheDatabase, limits: TheLimits, me: Me) -> None:
    """Tell this server's host about a player."""
    limits.spend(Limit.REPORTS_PER_PLAYER, me.id)
    async with database.write() as connection:
        await file_report(connection, me.id, body)
