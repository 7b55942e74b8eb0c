"""Commits each command with all that follows from it, so that each happens exactly once."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any, Final

from knockwood.server.live.group_commit import GroupCommit
from knockwood.server.live.strain import DISK_WAIT, Strain
from knockwood.server.matches.command_inserts import insert_rows
from knockwood.server.matches.command_rows import CommandRow, row_of
from knockwood.server.matches.settlement import settle
from knockwood.server.matches.stored_matches import StoredMatch
from knockwood.server.matches.turns import OnTurn, record_turn
from knockwood.server.runtime.tasks import Tasks
from knockwood.server.store.database import Connection, Database
from knockwood.table.table import Table

_ROWS_AT_ONCE: Final = 500


class Journal:
    def __init__(
        self, database: Database, tasks: Tasks, on_turn: Sequence[OnTurn], strain: Strain
    ) -> None:
        self._strain = strain
        self._on_turn = on_turn
        self._database = database
        self._group = GroupCommit(database, tasks)
        self.committed = 0

    async def append(
        self, match: StoredMatch, before: Table, after: Table, client_id: str | None, tell: bool
    ) -> bool:
        """Commit `after.last`. False means that another command already has its place.

        `tell` says that it passes the turn, and that someone away from the table should know.
        """
        row = row_of(before, after, client_id)
        if after.ending or tell:
            async with self._database.write() as connection:
                stored = bool(await insert_rows(connection, [row]))
                if stored and not match.solitary:
                    await record_turn(connection, before, after, self._on_turn)
                if stored and after.ending:
                    await settle(connection, match, after)
        else:
            since = time.monotonic()
            stored = await self._group.commit(row)
            self._strain.waited(since, DISK_WAIT)
        self.committed += stored
        return stored


async def write_whole_match(
    connection: Connection, match: StoredMatch, rows: list[tuple[Any, ...]], last: Table
) -> None:
    """Store a match that was played elsewhere."""
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = [CommandRow(*row) for row in rows[start : start + _ROWS_AT_ONCE]]
        await insert_rows(connection, some)
        # SQLite's statements run on the event loop.
        await asyncio.sleep(0)
    await settle(connection, match, last)
