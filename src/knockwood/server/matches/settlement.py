"""Everything that a match's end changes. It commits with the last command."""

from typing import Final

from sqlalchemy import bindparam, update
from sqlalchemy.exc import NoResultFound

from knockwood.server.matches.kinds import Finish
from knockwood.server.matches.quitting import quitter
from knockwood.server.matches.seats import change_seat
from knockwood.server.matches.stored_matches import StoredMatch
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import matches
from knockwood.table.table import Table

_FINISH: Final = Prepared(
    update(matches)
    .where(matches.c.id == bindparam("match_id"), matches.c.finished_at.is_(None))
    .returning(matches.c.id)
)


async def settle(connection: Connection, match: StoredMatch, table: Table) -> None:
    assert table.last is not None
    match_id, finished_at = table.setup.id, table.last.at
    if not await _FINISH.run(
        connection, match_id=match_id, finished_at=finished_at, ending=table.ending
    ):
        # As after any failed commit, the command is undone and the match reloads.
        raise NoResultFound("This match has been settled already.")
    seated = [await _release_seat(connection, table, seat, finished_at) for seat in (0, 1)]
    if on_finish := match.kind.on_finish:
        where = match.pool, match.room_code, match.stake
        await on_finish(connection, Finish(table, seated, finished_at, *where))


async def _release_seat(connection: Connection, table: Table, seat: int, at: int) -> Record:
    result = table.match.result if table.match else None
    played = table.match.hands if table.match else ()
    won_by = [hand.showdown.outcome for hand in played if hand.winner == seat and hand.showdown]
    return await change_seat(
        connection,
        table.setup.id,
        seat,
        exclusive=False,
        finished_at=at,
        won=result and result.winner == seat,
        quit=quitter(table) == seat,
        points=table.match.sheet.points[seat] if table.match else 0,
        hands=len(played),
        gins=won_by.count("gin") + won_by.count("big-gin"),
        undercuts=won_by.count("undercut"),
        hints=0 if table.setup.bots[seat] else table.aid.hints,
        undos=0 if table.setup.bots[seat] else table.aid.undos,
    )
