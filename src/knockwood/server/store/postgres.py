"""Connections to PostgreSQL."""

import os
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Final

import asyncpg
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from knockwood.game.errors import KnockwoodError
from knockwood.server.store.database import Database
from knockwood.server.store.postgres_url import PostgresAddress

# A hosted database may have to wake up first.
_FIRST_CONNECT_SECONDS: Final = 20
_CONNECT_SECONDS: Final = 5
_STATEMENT_SECONDS: Final = 10


def postgres_engine(address: PostgresAddress, stall_seconds: float | None = None) -> AsyncEngine:
    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=partial(_connect, address, stall_seconds),
        pool_size=10,
        max_overflow=0,
        hide_parameters=True,
    )


def pooled(
    address: PostgresAddress, stack: AsyncExitStack, stall_seconds: float | None = None
) -> Database:
    engine = postgres_engine(address, stall_seconds)
    stack.push_async_callback(engine.dispose)
    read = engine.execution_options(isolation_level="AUTOCOMMIT").connect
    return Database(engine.begin, read, read)


async def serving(
    address: PostgresAddress, stack: AsyncExitStack, stall_seconds: float
) -> Database:
    async def connect(*_dsn: Any, **_defaults: Any) -> asyncpg.Connection:
        return await _connect(address, stall_seconds)

    async def leave_as_it_is(_connection: asyncpg.Connection) -> None:
        """The pool would otherwise spend a round trip on resetting it after each use."""

    direct = await asyncpg.create_pool(
        min_size=1, max_size=8, connect=connect, reset=leave_as_it_is
    )
    stack.callback(direct.terminate)
    return replace(pooled(address, stack, stall_seconds), direct=direct)


async def _connect(
    address: PostgresAddress, stall_seconds: float | None, **more: Any
) -> asyncpg.Connection:
    _ignore_unreadable_home()
    if not stall_seconds:
        return await asyncpg.connect(
            **{"timeout": _FIRST_CONNECT_SECONDS, **address.arguments}, **more
        )
    limits = {"timeout": _CONNECT_SECONDS, "command_timeout": _STATEMENT_SECONDS}
    connection = await asyncpg.connect(**limits | address.arguments)
    try:
        # Not a start-up parameter, which PgBouncer would refuse.
        await connection.execute(f"SET idle_in_transaction_session_timeout = '{stall_seconds:f}s'")
    except BaseException:
        connection.terminate()
        raise
    return connection


async def check_session_mode(address: PostgresAddress) -> None:
    """Through a pooler in transaction mode the server would start, and then fail now and again."""
    backends = set()
    async with AsyncExitStack() as stack:
        for _ in range(2):
            # A statement that is not cached has no name, so it cannot clash with another client's.
            connection = await _connect(address, None, statement_cache_size=0)
            stack.push_async_callback(connection.close)
            async with connection.transaction():
                backends.add(await connection.fetchval("SELECT pg_backend_pid()"))
    if len(backends) == 1:
        message = "The database's pooler is in transaction mode. Use session mode, or a direct URL."
        raise KnockwoodError("store.pooler", message)


def _ignore_unreadable_home() -> None:
    """asyncpg looks there for a key, and fails where a sandbox has hidden the folder."""
    try:
        Path("~/.postgresql/postgresql.key").expanduser().stat()
    except PermissionError:
        os.environ["HOME"] = os.devnull
    except (OSError, RuntimeError):
        pass
