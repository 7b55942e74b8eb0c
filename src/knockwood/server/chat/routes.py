"""Reading a match's chat, and blocking and reporting players."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import delete, insert, select

from knockwood.server.accounts.players import PLAYER_COLUMNS, Player, existing_player, player_from
from knockwood.server.accounts.sessions import Me
from knockwood.server.chat.blocks import kept_from
from knockwood.server.chat.spectators import check_spectator
from knockwood.server.chat.transcript import last_messages
from knockwood.server.ids import Id, new_id
from knockwood.server.moments import now
from knockwood.server.play.stored_matches import load_match, no_such_match
from knockwood.server.play.wire import Chat
from knockwood.server.rooms.room_store import withdraw_offers_between
from knockwood.server.site import ThisSite
from knockwood.server.store.database import Connection, upsert
from knockwood.server.store.tables import blocks, players, reports, seats
from knockwood.server.web.bodies import Body, one_line
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit

router = APIRouter(tags=["chat"])


class Report(Body):
    player: Id
    match: Id | None = None
    reason: Literal["abuse", "cheating", "stalling", "name", "other"]
    details: Annotated[str, Field(max_length=1000)] = ""


@router.get("/matches/{match_id}/chat")
async def chat_so_far(match_id: Id, site: ThisSite, me: Me, whole_room: bool = False) -> list[Chat]:
    """The last hundred messages of one of your matches, oldest first.

    With `whole_room`, they come from every match in its room, and a spectator may read them too.
    """
    async with site.database.read() as connection:
        match = await load_match(connection, match_id)
        seated = await _players_in(connection, match_id)
        if me.id not in seated:
            if not (whole_room and match.kind == "private"):
                raise no_such_match()
            await check_spectator(connection, me.id, seated)
        unheard = await kept_from(connection, me.id, seated)
        return await last_messages(connection, match, unheard, whole_room)


@router.get("/me/blocks")
async def blocked_players(site: ThisSite, me: Me) -> list[Player]:
    async with site.database.read() as connection:
        rows = await connection.execute(
            select(*PLAYER_COLUMNS)
            .join(blocks, blocks.c.blocked_id == players.c.id)
            .where(blocks.c.player_id == me.id)
            .order_by(players.c.name_key)
        )
    return [player_from(row) for row in rows]


@router.put("/me/blocks/{player_id}", status_code=204)
async def block(player_id: Id, site: ThisSite, me: Me) -> None:
    """Keep this player and you apart: in queues and rooms, as spectators, and in chat."""
    async with site.database.write() as connection:
        await _check_other(connection, player_id, me)
        statement = upsert(connection, blocks).values(player_id=me.id, blocked_id=player_id)
        await connection.execute(statement.on_conflict_do_nothing())
        await withdraw_offers_between(connection, me.id, player_id)


@router.delete("/me/blocks/{player_id}", status_code=204)
async def unblock(player_id: Id, site: ThisSite, me: Me) -> None:
    async with site.database.write() as connection:
        await connection.execute(
            delete(blocks).where(blocks.c.player_id == me.id, blocks.c.blocked_id == player_id)
        )


@router.post("/reports", status_code=204)
async def report(body: Report, site: ThisSite, me: Me) -> None:
    """Tell this server's host about a player."""
    site.limits.spend(Limit.REPORTS_PER_PLAYER, me.id)
    async with site.database.write() as connection:
        await _check_other(connection, body.player, me)
        if body.match and body.player not in await _players_in(connection, body.match):
            raise no_such_match()
        await connection.execute(
            insert(reports).values(
                id=new_id(),
                reporter_id=me.id,
                reported_id=body.player,
                match_id=body.match,
                reason=body.reason,
                details=one_line(body.details),
                created_at=now(),
            )
        )


async def _check_other(connection: Connection, player_id: str, me: Player) -> None:
    if await existing_player(connection, player_id) == me:
        raise RefusalError(422, "player.yourself", "That player is you.")


async def _players_in(connection: Connection, match_id: str) -> list[str | None]:
    seated = select(seats.c.player_id).where(seats.c.match_id == match_id)
    return list(await connection.scalars(seated))
