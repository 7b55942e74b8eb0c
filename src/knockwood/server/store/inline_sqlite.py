"""SQLite connections for quick statements, which leave the event loop only to sync the disk."""

import sqlite3
from functools import partial
from pathlib import Path
from typing import Any, Final

import aiosqlite

from knockwood.server.store.database import Connection

_ROWS_PER_FETCH: Final = 64


class _Inline(aiosqlite.Connection):
    """aiosqlite sends every call to its thread, and on a busy loop each trip takes a millisecond.

    A settlement makes over a hundred trips, with every move waiting for it. Its statements
    themselves take microseconds.
    """

    async def _execute(self, fn: Any, *args: Any, **kwargs: Any) -> Any:
        if fn == self._conn.commit and self.in_transaction:
            return await super()._execute(fn)  # type: ignore[no-untyped-call]
        return fn(*args, **kwargs)


async def connect_inline(path: Path) -> aiosqlite.Connection:
    return await _Inline(partial(sqlite3.connect, path, check_same_thread=False), _ROWS_PER_FETCH)


def inline_driver(connection: Connection) -> sqlite3.Connection | None:
    """The driver's own connection, if this is one of these and has not been lost."""
    inner = connection.sync_connection
    if inner is None or inner.invalidated:
        return None
    driver = inner.connection.driver_connection
    return driver._conn if isinstance(driver, _Inline) else None
