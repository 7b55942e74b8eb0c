"""Opens whichever database the host has named, or says in one line why it cannot."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

import asyncpg

from knockwood.game.errors import KnockwoodError
from knockwood.server.store.database import SQLITE_FILE, STORE_ERRORS, Connection, Database
from knockwood.server.store.migrate import check_current, migrate
from knockwood.server.store.postgres import check_session_mode, pooled, postgres_engine, serving
from knockwood.server.store.postgres_url import PostgresAddress, parse_postgres_url
from knockwood.server.store.sqlite import READ_ONLY, open_sqlite, sqlite_engine


@asynccontextmanager
async def open_database(
    url: str | None, data_dir: Path, stall_seconds: float | None = None
) -> AsyncIterator[Database]:
    """Connect and migrate. With no URL, the database is a SQLite file in `data_dir`.

    A server gives `stall_seconds`. PostgreSQL then ends any transaction that it leaves idle for so
    long, which frees the locks of a frozen node, and the server gives up on slow statements.
    """
    async with AsyncExitStack() as stack:
        place = url and parse_postgres_url(url)
        with naming_failure(place or data_dir):
            if place:
                await check_session_mode(place)
            database = pooled(place, stack) if place else await open_sqlite(data_dir, stack)
            async with database.write() as connection:
                await connection.run_sync(migrate)
            if place and stall_seconds:
                await stack.aclose()
                database = await serving(place, stack, stall_seconds)
        yield database


@asynccontextmanager
async def open_snapshot(url: str | None, data_dir: Path) -> AsyncIterator[Connection]:
    """One unchanging moment of a database that a server may be using. Nothing is written."""
    place = url and parse_postgres_url(url)
    engine = (
        postgres_engine(place) if place else sqlite_engine(existing_file(data_dir), 1, READ_ONLY)
    )
    begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY" if place else "BEGIN"
    try:
        with naming_failure(place or data_dir):
            async with engine.connect() as connection:
                await connection.exec_driver_sql(begin)
                await connection.run_sync(check_current)
                yield connection
    finally:
        await engine.dispose()


@asynccontextmanager
async def open_transaction(url: str | None, data_dir: Path) -> AsyncIterator[Connection]:
    """One short write to a database that a server may be using."""
    place = url and parse_postgres_url(url)
    pragmas = "synchronous=FULL", "foreign_keys=ON", "busy_timeout=30000"
    engine = (
        postgres_engine(place) if place else sqlite_engine(existing_file(data_dir), 1, *pragmas)
    )
    try:
        with naming_failure(place or data_dir):
            async with engine.begin() as connection:
                await connection.run_sync(check_current)
                yield connection
    finally:
        await engine.dispose()


@contextmanager
def naming_failure(place: PostgresAddress | Path | None = None) -> Iterator[None]:
    try:
        yield
    except KnockwoodError:
        raise
    # The drivers raise ValueError for a name or an option that they cannot use.
    except (*STORE_ERRORS, ValueError) as error:
        where = f" {place.name}" if isinstance(place, PostgresAddress) else f" at {place}"
        message = f"Cannot open the database{where if place else ''}: {_cause(error)}"
        raise KnockwoodError("store.unreachable", message) from error


def _cause(error: BaseException) -> str:
    if wrapped := getattr(error, "orig", None):
        # SQLAlchemy wraps asyncpg's errors twice.
        error = wrapped.__cause__ or wrapped
    if isinstance(error, TimeoutError):
        return "it did not answer in time."
    if isinstance(error, asyncpg.TargetServerAttributeNotMatched):
        return "none of its hosts fits target_session_attrs."
    if "root certificate file" in str(error):
        return "this sslmode needs sslrootcert: your provider's file, or the word system."
    return " ".join(str(error).split()) or type(error).__name__


def existing_file(data_dir: Path) -> Path:
    path = data_dir.expanduser() / SQLITE_FILE
    with naming_failure(data_dir):
        if not path.is_file():
            raise KnockwoodError("store.missing", f"There is no Knockwood database in {data_dir}.")
    return path
