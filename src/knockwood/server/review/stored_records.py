"""A finished match's record, and the link that shares it."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select, update

from knockwood.server.ids import new_id
from knockwood.server.offline.uploads import ID_PREFIX
from knockwood.server.play.seating import seated_in
from knockwood.server.play.stored_matches import load_commands, load_match, no_such_match
from knockwood.server.store.database import Connection, Database, Record
from knockwood.server.store.tables import seats
from knockwood.server.web.errors import RefusalError
from knockwood.table.outline import Outline, outline_of
from knockwood.table.recording import record_of


@dataclass
class MatchRecord:
    """`seat` is yours, or that of the player who shared the match."""

    outline: Outline
    seat: int
    share_code: str | None


async def own_finished_seat(connection: Connection, match_id: str, player_id: str) -> Record:
    seat = await _seat(connection, seats.c.match_id == match_id, seats.c.player_id == player_id)
    if seat is None:
        raise no_such_match()
    if seat.finished_at is None:
        raise RefusalError(409, "record.in_play", "This match is still being played.")
    if seat.won is None:
        raise RefusalError(409, "record.aborted", "This match was aborted before the first deal.")
    return seat


async def shared_seat(connection: Connection, code: str) -> Record:
    # A link ends with the account that shared it.
    seat = await _seat(connection, seats.c.share_code == code, seats.c.player_id.is_not(None))
    if seat is None:
        raise RefusalError(404, "replay.not_found", "This replay is not shared, or no longer is.")
    return seat


async def record_from(connection: Connection, seat: Record) -> MatchRecord:
    setup = (await load_match(connection, seat.match_id)).setup
    commands = [stored.command for stored in await load_commands(connection, setup.id)]
    south, north = (await seated_in(connection, [setup.id]))[setup.id]
    dealt_here = not setup.id.startswith(ID_PREFIX)
    outline = outline_of(
        record_of(setup, commands, (south.name, north.name), with_proof=dealt_here)
    )
    outline.players = south, north
    return MatchRecord(outline, seat.seat, seat.share_code)


async def set_shared(database: Database, match_id: str, player_id: str, shared: bool) -> str:
    """The link's code, which stays the same until the link is withdrawn."""
    async with database.write() as connection:
        seat = await own_finished_seat(connection, match_id, player_id)
        code = await connection.scalar(
            update(seats)
            .where(seats.c.match_id == match_id, seats.c.seat == seat.seat)
            .values(share_code=func.coalesce(seats.c.share_code, new_id()) if shared else None)
            .returning(seats.c.share_code)
        )
    return code or ""


async def _seat(connection: Connection, *conditions: ColumnElement[bool]) -> Record | None:
    return (await connection.execute(select(seats).where(*conditions))).first()
