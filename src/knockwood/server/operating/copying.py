"""Copies a whole database into an empty one, of either kind. It knows no table by name."""

from typing import Final

from sqlalchemy import Table, func, insert, select
from sqlalchemy.exc import DBAPIError

from knockwood.game.errors import KnockwoodError
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables import metadata

_ROWS_AT_ONCE: Final = 2000


async def copy_database(source: Connection, target: Database) -> None:
    """All or nothing. `source` must see one moment of its database."""
    try:
        async with target.write() as connection:
            await _require_empty(connection)
            for table in metadata.sorted_tables:
                await _copy_table(table, source, connection)
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise KnockwoodError("admin.copy_failed", f"Nothing was copied: {cause}") from None


async def _require_empty(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if (await connection.execute(select(table).limit(1))).first():
            raise KnockwoodError(
                "admin.not_empty",
                "The database to copy into has been used. Choose a new one. Nothing was changed.",
            )


async def _copy_table(table: Table, source: Connection, target: Connection) -> None:
    async with source.stream(select(table)) as rows:
        async for some in rows.mappings().partitions(_ROWS_AT_ONCE):
            await target.execute(insert(table), [dict(row) for row in some])
    counter = table.autoincrement_column
    if counter is not None and target.dialect.name == "postgresql":
        # Rows that bring their own numbers leave PostgreSQL's counter at the start.
        sequence = func.pg_get_serial_sequence(table.name, counter.name)
        await target.execute(select(func.setval(sequence, func.max(counter))))
