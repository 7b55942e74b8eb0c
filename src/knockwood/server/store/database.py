"""Connections to SQLite or PostgreSQL, behind one interface."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    contextmanager,
    nullcontext,
)
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Final, TypeAlias

import asyncpg
from filelock import FileLock, Timeout
from sqlalchemy import URL, Row, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from knockwood.game.errors import KnockwoodError
from knockwood.server.store.inline_sqlite import connect_inline
from knockwood.server.store.migrate import check_current, migrate

Connection: TypeAlias = AsyncConnection
Record: TypeAlias = Row[*tuple[Any, ...]]

SQLITE_FILE: Final = "knockwood.sqlite3"
_READ_ONLY: Final = "query_only=ON"
_CONNECT_SECONDS: Final = 5
_STATEMENT_SECONDS: Final = 10


_Opener: TypeAlias = Callable[[], AbstractAsyncContextManager[Connection]]


@dataclass(frozen=True)
class Database:
    write: _Opener
    """A transaction. Never open one inside another: SQLite has a single writer."""
    read: _Opener
    look_up: _Opener
    """Like `read`, but only for a few rows by key: on SQLite it runs on the event loop."""
    direct: asyncpg.Pool | None = None
    """On PostgreSQL, connections for moves, leases and hints, which no request can hold up."""


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)


@asynccontextmanager
async def open_database(
    url: str | None, data_dir: Path, stall_seconds: float | None = None
) -> AsyncIterator[Database]:
    """Connect and migrate. With no URL, the database is a SQLite file in `data_dir`.

    A server gives `stall_seconds`. PostgreSQL then ends any transaction that it leaves idle for so
    long, which frees the locks of a frozen node, and the server gives up on slow statements.
    """
    async with AsyncExitStack() as stack:
        place = url and _postgresql_url(url)
        with _naming_failure(place or data_dir):
            database = _pooled(place, stack) if place else await _sqlite(data_dir, stack)
            async with database.write() as connection:
                await connection.run_sync(migrate)
            if place and stall_seconds:
                await stack.aclose()
                database = await _serving_postgresql(place, stall_seconds, stack)
        yield database


@asynccontextmanager
async def open_snapshot(url: str | None, data_dir: Path) -> AsyncIterator[Connection]:
    """One unchanging moment of a database that a server may be using. Nothing is written."""
    place = url and _postgresql_url(url)
    engine = _postgresql(place) if place else _sqlite_engine(existing_file(data_dir), 1, _READ_ONLY)
    begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY" if place else "BEGIN"
    try:
        with _naming_failure(place or data_dir):
            async with engine.connect() as connection:
                await connection.exec_driver_sql(begin)
                await connection.run_sync(check_current)
                yield connection
    finally:
        await engine.dispose()


@asynccontextmanager
async def open_transaction(url: str | None, data_dir: Path) -> AsyncIterator[Connection]:
    """One short write to a database that a server may be using."""
    place = url and _postgresql_url(url)
    pragmas = "synchronous=FULL", "foreign_keys=ON", "busy_timeout=30000"
    engine = _postgresql(place) if place else _sqlite_engine(existing_file(data_dir), 1, *pragmas)
    try:
        with _naming_failure(place or data_dir):
            async with engine.begin() as connection:
                await connection.run_sync(check_current)
                yield connection
    finally:
        await engine.dispose()


@contextmanager
def _naming_failure(place: URL | Path) -> Iterator[None]:
    try:
        yield
    except (OSError, SQLAlchemyError, asyncpg.PostgresError) as error:
        cause = getattr(error, "orig", None) or error
        raise KnockwoodError(
            "store.unreachable", f"Cannot open the database at {place}: {cause}"
        ) from error


def existing_file(data_dir: Path) -> Path:
    path = data_dir.expanduser() / SQLITE_FILE
    with _naming_failure(data_dir):
        if not path.is_file():
            raise KnockwoodError("store.missing", f"There is no Knockwood database in {data_dir}.")
    return path


def _postgresql_url(text: str) -> URL:
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise KnockwoodError(
            "store.bad_url", "A database URL looks like postgresql://user:password@host/name."
        )
    return url


def _postgresql(url: URL, **connect_args: Any) -> AsyncEngine:
    # libpq's `sslmode`, which hosted databases put in their URLs, is `ssl` to asyncpg.
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
    return create_async_engine(
        url.set(drivername="postgresql+asyncpg", query=query),
        pool_size=10,
        max_overflow=0,
        hide_parameters=True,
        connect_args=connect_args,
    )


def _pooled(url: URL, stack: AsyncExitStack, **connect_args: Any) -> Database:
    engine = _postgresql(url, **connect_args)
    stack.push_async_callback(engine.dispose)
    read = engine.execution_options(isolation_level="AUTOCOMMIT").connect
    return Database(engine.begin, read, read)


async def _serving_postgresql(url: URL, stall_seconds: float, stack: AsyncExitStack) -> Database:
    limits = {
        "timeout": _CONNECT_SECONDS,
        "command_timeout": _STATEMENT_SECONDS,
        "server_settings": {"idle_in_transaction_session_timeout": f"{stall_seconds:f}s"},
    }

    async def leave_as_it_is(_connection: asyncpg.Connection) -> None:
        """The pool would otherwise spend a round trip on resetting it after each use."""

    engine = _postgresql(url)
    _, address = engine.dialect.create_connect_args(engine.url)
    direct = await asyncpg.create_pool(
        min_size=1, max_size=8, reset=leave_as_it_is, **address, **limits
    )
    stack.callback(direct.terminate)
    return replace(_pooled(url, stack, **limits), direct=direct)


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


async def _sqlite(data_dir: Path, stack: AsyncExitStack) -> Database:
    path = _locked_file(data_dir, stack)

    async def keep_open(*pragmas: str) -> Connection:
        engine = _sqlite_engine(path, 1, *pragmas, async_creator=partial(connect_inline, path))
        stack.push_async_callback(engine.dispose)
        return await stack.enter_async_context(engine.connect())

    writer = await keep_open("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")
    # Its statements never pause, so everyone can share it.
    quick_reader = await keep_open(_READ_ONLY)
    readers = _sqlite_engine(path, 4, _READ_ONLY)
    stack.push_async_callback(readers.dispose)
    # Not a pool of one, where newcomers can overtake a waiting writer for ever.
    in_turn = asyncio.Lock()

    @asynccontextmanager
    async def write() -> AsyncIterator[Connection]:
        async with in_turn:
            try:
                async with writer.begin():
                    yield writer
            finally:
                await _end_any_transaction(writer)

    return Database(write, readers.connect, lambda: nullcontext(quick_reader))


async def _end_any_transaction(connection: Connection) -> None:
    """SQLite keeps a transaction open if its commit fails, and the next would commit it too."""
    driver = (await connection.get_raw_connection()).driver_connection
    if driver and driver.in_transaction:
        await driver.rollback()


def _sqlite_engine(path: Path, connections: int, *pragmas: str, **options: Any) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(path))
    engine = create_async_engine(
        url, pool_size=connections, max_overflow=0, hide_parameters=True, **options
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    return engine
