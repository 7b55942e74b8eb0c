"""Commands from many matches share a transaction, and so one disk sync."""

import asyncio
from typing import Final

from knockwood.server.matches.command_inserts import commit_rows
from knockwood.server.matches.command_rows import CommandRow
from knockwood.server.runtime.tasks import Tasks
from knockwood.server.store.database import Database

# A commit costs more CPU than a move, so a busy server waits this long for more moves to join.
_GATHERING_SECONDS: Final = 0.005
# On PostgreSQL it costs several, so a node that has few of the moves waits longer for them.
_MOST_GATHERING_SECONDS: Final = 0.03
_ROWS_WORTH_A_COMMIT: Final = 6


class GroupCommit:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        # Bounded by the number of live matches, since each waits for its command.
        self._waiting: list[tuple[CommandRow, asyncio.Future[bool]]] = []
        self._flushing = False
        self._crowded = False
        self._gathering = _GATHERING_SECONDS

    def commit(self, row: CommandRow) -> asyncio.Future[bool]:
        """True once the row is on disk, or False if another has its place."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        if not self._flushing:
            self._flushing = True
            self._tasks.spawn(self._flush())
        return stored

    async def _flush(self) -> None:
        while self._waiting:
            if self._crowded:
                await asyncio.sleep(self._gathering)
                self._adjust_gathering()
            batch, self._waiting = self._waiting, []
            self._crowded = len(batch) > 1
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

    def _adjust_gathering(self) -> None:
        if self._database.direct:
            step = 1.1 if len(self._waiting) < _ROWS_WORTH_A_COMMIT else 0.9
            wanted = max(self._gathering * step, _GATHERING_SECONDS)
            self._gathering = min(wanted, _MOST_GATHERING_SECONDS)
