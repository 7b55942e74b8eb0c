"""A player's rows as JSON. It is made a page at a time, as it can be long."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Any, Final, TypeAlias

from pydantic_core import to_json
from sqlalchemy import Column, Result, Select, or_, select

from knockwood.server.players.player_data import Export
from knockwood.server.store.database import Database

Query: TypeAlias = Select[*tuple[Any, ...]]
Row: TypeAlias = dict[str, Any]

_PAGE_ROWS: Final = 250
# These would let whoever finds the file guess at a password, or test a cookie.
_SECRETS: Final = {"password_hash", "recovery_hash", "token_hash"}


def rows_of(*owners: Column[str], known_as: Callable[[str], str] = str) -> Export:
    """The rows of one table that name the player in any of these columns."""
    return lambda database, player_id: json_array(database, _owned_by(known_as(player_id), *owners))


def one_row(key: Column[str]) -> Export:
    async def export(database: Database, player_id: str) -> AsyncIterator[bytes]:
        async for (row,) in pages(database, _owned_by(player_id, key)):
            yield to_json(row)

    return export


def _owned_by(owner: str, *columns: Column[str]) -> Query:
    table = columns[0].table
    times = [column for column in table.c if column.name in ("at", "created_at")]
    return (
        select(*(column for column in table.c if column.name not in _SECRETS))
        .where(or_(*(column == owner for column in columns)))
        .order_by(*times, *table.primary_key)
    )


async def json_array(database: Database, query: Query) -> AsyncIterator[bytes]:
    opening = b"["
    async for page in pages(database, query):
        yield opening + to_json(page)[1:-1]
        opening = b","
    yield b"[]" if opening == b"[" else b"]"


async def pages(database: Database, query: Query) -> AsyncIterator[list[Row]]:
    """The driver reads all the rows at once, off the event loop. Only their encoding is paced."""

    async def read() -> Result[*tuple[Any, ...]]:
        async with database.read() as connection:
            return await connection.execute(query)

    # A download that is given up must still hand its connection back.
    result = await asyncio.shield(read())
    names = list(result.keys())
    for page in result.partitions(_PAGE_ROWS):
        yield [dict(zip(names, row, strict=True)) for row in page]
        await asyncio.sleep(0)
