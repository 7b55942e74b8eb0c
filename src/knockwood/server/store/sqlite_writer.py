"""SQLite's one writer. Transactions that were waiting together share a disk sync.

Each is a savepoint, and so still stands or falls by itself. None returns before the sync.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import aiosqlite

from knockwood.server.store.database import Connection
from knockwood.server.store.inline_sqlite import inline_driver


class SqliteWriter:
    def __init__(self, connection: Connection, threaded: aiosqlite.Connection) -> None:
        driver = inline_driver(connection)
        assert driver is not None
        self._connection = connection
        self._driver = driver
        self._threaded = threaded
        # Not a pool of one, where newcomers can overtake a waiting writer for ever.
        self._in_turn = asyncio.Lock()
        self._sync: asyncio.Task[Exception | None] | None = None
        self._lost: Exception | None = None

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Connection]:
        sync = None
        try:
            async with self._in_turn:
                sync = self._join()
                with self._savepoint():
                    yield self._connection
        except Exception:
            # It may have failed on another's row, which its caller will expect to be able to read.
            if sync:
                await asyncio.shield(sync)
            raise
        if error := await asyncio.shield(sync):
            raise error

    async def finish(self) -> None:
        """Before the connection closes, since a cancelled writer leaves its sync running."""
        if self._sync:
            await self._sync

    def _join(self) -> asyncio.Task[Exception | None]:
        if self._lost:
            raise self._lost
        if self._sync is None:
            self._driver.execute("BEGIN IMMEDIATE")
            # It takes its turn behind everyone who is waiting now.
            self._sync = asyncio.create_task(self._commit())
        return self._sync

    @contextmanager
    def _savepoint(self) -> Iterator[None]:
        self._driver.execute("SAVEPOINT one")
        try:
            yield
            self._driver.execute("RELEASE one")
        except BaseException:
            self._take_back()
            raise

    def _take_back(self) -> None:
        try:
            self._driver.execute("ROLLBACK TO one")
            self._driver.execute("RELEASE one")
        except sqlite3.Error:
            # On a full or failing disk, SQLite may undo the others' work too.
            self._lost = sqlite3.OperationalError("another write failed, and undid this one")

    async def _commit(self) -> Exception | None:
        async with self._in_turn:
            try:
                if self._lost is None:
                    await self._threaded.commit()
                return self._lost
            except sqlite3.Error as error:
                return error
            finally:
                self._sync = self._lost = None
                # SQLite keeps a transaction open if its commit fails.
                with suppress(sqlite3.Error):
                    self._driver.rollback()
