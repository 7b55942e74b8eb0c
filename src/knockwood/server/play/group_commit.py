"""Commands from many matches share a transaction, and so one disk sync."""

import asyncio

from knockwood.server.play.command_rows import CommandRow, commit_rows
from knockwood.server.store.database import Database
from knockwood.server.tasks import Tasks


class GroupCommit:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        # Bounded by the number of live matches, since each waits for its command.
        self._waiting: list[tuple[CommandRow, asyncio.Future[bool]]] = []
        self._flushing = False

    def commit(self, row: CommandRow) -> asyncio.Future[bool]:
        """True once the row is on disk, or False if another has its place."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        if not self._flushing:
            self._flushing = True
            self._tasks.spawn(self._flush())
        return stored

    async def _flush(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                inserted = await commit_rows(self._database, [row for row, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                for row, stored in batch:
                    if not stored.done():
                        stored.set_result(row.match_id in inserted)
        self._flushing = False
