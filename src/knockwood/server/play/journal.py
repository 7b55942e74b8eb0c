"""Commits commands. Ordinary ones from many matches share a transaction, and so one disk sync."""

import asyncio
from itertools import pairwise
from typing import Any

from sqlalchemy import insert

from knockwood.server.play.settlement import settle
from knockwood.server.play.stored_matches import StoredMatch
from knockwood.server.store.database import Connection, Database, upsert
from knockwood.server.store.tables import commands, hands
from knockwood.server.tasks import Tasks
from knockwood.table.reports import score_sheet
from knockwood.table.table import Table

_Row = dict[str, Any]


class Journal:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        # Bounded by the number of live matches, since each waits for its command.
        self._waiting: list[tuple[_Row, asyncio.Future[bool]]] = []
        self._flushing = False
        self.committed = 0

    async def append(
        self, match: StoredMatch, before: Table, after: Table, client_id: str | None
    ) -> bool:
        """Commit `after.last`. False means that another command already has its place."""
        if after.ending or _hands_played(after) > _hands_played(before):
            async with self._database.write() as connection:
                return await write_command(connection, match, before, after, client_id)
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((_row(after, client_id), stored))
        if not self._flushing:
            self._flushing = True
            self._tasks.spawn(self._flush())
        return await stored

    async def _flush(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                async with self._database.write() as connection:
                    inserted = await _insert(connection, [row for row, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                self.committed += len(inserted)
                for row, stored in batch:
                    if not stored.done():
                        stored.set_result(row["match_id"] in inserted)
        self._flushing = False


async def write_command(
    connection: Connection,
    match: StoredMatch,
    before: Table,
    after: Table,
    client_id: str | None = None,
) -> bool:
    """Store a command with all that follows from it, so that each happens exactly once."""
    if not await _insert(connection, [_row(after, client_id)]):
        return False
    if after.match and _hands_played(after) > _hands_played(before):
        ended = score_sheet(after.match.hands)[-1]
        await connection.execute(
            insert(hands).values(
                match_id=after.setup.id,
                number=after.match.hand_number,
                outcome=ended.outcome,
                winner=ended.winner,
                points=ended.points,
            )
        )
    if after.ending:
        await settle(connection, match, after)
    return True


async def write_whole_match(
    connection: Connection, match: StoredMatch, tables: list[Table]
) -> None:
    """Store a match that was played elsewhere, from its table before and after each command."""
    ordinary = []
    for before, after in pairwise(tables):
        if after.ending or _hands_played(after) > _hands_played(before):
            await write_command(connection, match, before, after)
        else:
            ordinary.append(_row(after, None))
    await _insert(connection, ordinary)


async def _insert(connection: Connection, rows: list[_Row]) -> set[str]:
    # One match's conflict must not abort the others in the batch.
    statement = upsert(connection, commands).on_conflict_do_nothing()
    return set(await connection.scalars(statement.returning(commands.c.match_id), rows))


def _row(table: Table, client_id: str | None) -> _Row:
    assert table.last is not None
    return {
        "match_id": table.setup.id,
        "seq": table.seq,
        "seat": table.last.seat,
        "text": table.last.text,
        "at": table.last.at,
        "client_id": client_id,
        "awaiting": sum(1 << seat for seat in table.awaiting),
    }


def _hands_played(table: Table) -> int:
    return len(table.match.hands) if table.match else 0
