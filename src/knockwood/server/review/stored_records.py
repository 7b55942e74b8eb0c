"""A finished match's record, and the link that shares it."""

from sqlalchemy import ColumnElement, func, select, update

from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.seating import seated_in
from knockwood.server.matches.stored_matches import command_pages, load_match, no_such_match
from knockwood.server.review.jobs import FinishedMatch
from knockwood.server.runtime.ids import new_id
from knockwood.server.runtime.refusals import ConflictError, NotFoundError
from knockwood.server.site import Site
from knockwood.server.store.database import Connection, Database, Record
from knockwood.server.store.tables import seats


class FinishedMatches:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._kinds = site.kinds

    async def own(self, match_id: str, player_id: str) -> FinishedMatch:
        async with self._database.read() as connection:
            seat = await own_finished_seat(connection, match_id, player_id)
            return await finished_match(connection, self._kinds, seat)

    async def shared(self, code: str) -> FinishedMatch:
        async with self._database.read() as connection:
            seat = await shared_seat(connection, code)
            return await finished_match(connection, self._kinds, seat)


async def own_finished_seat(connection: Connection, match_id: str, player_id: str) -> Record:
    seat = await _seat(connection, seats.c.match_id == match_id, seats.c.player_id == player_id)
    if seat is None:
        raise no_such_match()
    if seat.finished_at is None:
        raise ConflictError("record.in_play", "This match is still being played.")
    if seat.won is None:
        raise ConflictError("record.aborted", "This match was aborted before the first deal.")
    return seat


async def shared_seat(connection: Connection, code: str) -> Record:
    # A link ends with the account that shared it.
    seat = await _seat(connection, seats.c.share_code == code, seats.c.player_id.is_not(None))
    if seat is None:
        raise NotFoundError("replay.not_found", "This replay is not shared, or no longer is.")
    return seat


async def finished_match(connection: Connection, kinds: Kinds, seat: Record) -> FinishedMatch:
    match = await load_match(connection, kinds, seat.match_id)
    setup = match.setup
    commands = [
        (command.seat, command.text, command.at)
        async for page in command_pages(connection, setup.id)
        for command, _ in page
    ]
    south, north = (await seated_in(connection, [setup.id]))[setup.id]
    return FinishedMatch(
        setup, commands, (south, north), match.dealt_here, seat.seat, seat.share_code
    )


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
