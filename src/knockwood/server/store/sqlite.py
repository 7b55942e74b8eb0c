"""Connections to a SQLite file."""

import sqlite3
from contextlib import AsyncExitStack, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Final

from filelock import FileLock, Timeout
from sqlalchemy import URL, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from knockwood.game.errors import KnockwoodError
from knockwood.server.store.database import SQLITE_FILE, Connection, Database
from knockwood.server.store.inline_sqlite import connect_inline
from knockwood.server.store.sqlite_writer import SqliteWriter

READ_ONLY: Final = "query_only=ON"
# Each match in play keeps a page busy, and a savepoint's journal would otherwise be a file.
_IN_MEMORY: Final = "cache_size=-32000", "temp_store=MEMORY"
# The first with RETURNING.
_OLDEST: Final = (3, 35)


def _locked_file(data_dir: Path, stack: AsyncExitStack) -> Path:
    data_dir = data_dir.expanduser()
    # The file holds every match's secret, so it is for this user's eyes only.
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        stack.enter_context(FileLock(data_dir / "knockwood.lock", timeout=0))
    except Timeout:
        raise KnockwoodError(
            "store.in_use",
            f"Another Knockwood server is using {data_dir}. Stop it, or choose another --data-dir.",
        ) from None
    return data_dir / SQLITE_FILE


async def open_sqlite(data_dir: Path, stack: AsyncExitStack) -> Database:
    path = _locked_file(data_dir, stack)

    async def keep_open(*pragmas: str) -> Connection:
        engine = sqlite_engine(path, 1, *pragmas, async_creator=partial(connect_inline, path))
        stack.push_async_callback(engine.dispose)
        return await stack.enter_async_context(engine.connect())

    connection = await keep_open(
        "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", *_IN_MEMORY
    )
    # Its statements never pause, so everyone can share it.
    quick_reader = await keep_open(READ_ONLY)
    readers = sqlite_engine(path, 4, READ_ONLY)
    stack.push_async_callback(readers.dispose)
    # SQLAlchemy is told of one endless transaction, so that it never ends one of the writer's.
    await connection.begin()
    threaded = (await connection.get_raw_connection()).driver_connection
    assert threaded is not None
    writer = SqliteWriter(connection, threaded)
    stack.push_async_callback(writer.finish)
    return Database(writer.write, readers.connect, lambda: nullcontext(quick_reader))


def sqlite_engine(path: Path, connections: int, *pragmas: str, **options: Any) -> AsyncEngine:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise KnockwoodError(
            "store.old_sqlite",
            f"This Python has SQLite {sqlite3.sqlite_version}, and Knockwood needs 3.35 or later. "
            "Use a newer Python, or PostgreSQL with --database-url.",
        )
    url = URL.create("sqlite+aiosqlite", database=str(path))
    engine = create_async_engine(
        url, pool_size=connections, max_overflow=0, hide_parameters=True, **options
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine
