"""One interface to SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Final, TypeAlias

import asyncpg
from sqlalchemy import Row, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

Connection: TypeAlias = AsyncConnection
Record: TypeAlias = Row[*tuple[Any, ...]]

SQLITE_FILE: Final = "knockwood.sqlite3"
STORE_ERRORS: Final = (
    SQLAlchemyError,
    OSError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

_Opener: TypeAlias = Callable[[], AbstractAsyncContextManager[Connection]]


@dataclass(frozen=True)
class Database:
    write: _Opener
    """A transaction. Never open one inside another: SQLite has a single writer."""
    read: _Opener
    look_up: _Opener
    """Like `read`, but only for a few rows by key: on SQLite it runs on the event loop."""
    direct: asyncpg.Pool | None = None
    """On PostgreSQL, for moves, leases and notifications, which no request can hold up."""


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)
