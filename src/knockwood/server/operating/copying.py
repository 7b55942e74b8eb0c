"""Copies a whole database into an unused one, of either kind."""

from typing import Final

from sqlalchemy import Table, delete, func, insert, select
from sqlalchemy.exc import SQLAlchemyError

from knockwood.game.errors import KnockwoodError
from knockwood.server.runtime.logs import without_secrets
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables import metadata

_ROWS_AT_ONCE: Final = 2000
# A server or a command writes these before anyone has come. They do not make a database used.
_TRACES: Final = {"admin_log", "heartbeat", "news", "passes", "push_keys"}


async def copy_database(source: Connection, target: Database) -> None:
    """All or nothing. `source` must see one moment of its database."""
    place = "the start"
    try:
        async with target.write() as connection:
            await _make_empty(connection)
            for table in metadata.sorted_tables:
                place = f"the table {table.name}"
                await _copy_table(table, source, connection)
    except (OSError, SQLAlchemyError) as error:
        cause = without_secrets(str(getattr(error, "orig", error))).partition("\n")[0]
        message = f"Nothing was copied. It failed at {place}: {cause}"
        raise KnockwoodError("admin.copy_failed", message) from None


async def _make_empty(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        if table.name in _TRACES:
            await connection.execute(delete(table))
        elif (await connection.execute(select(table).limit(1))).first():
            raise KnockwoodError(
                "admin.not_empty",
                "The database to copy into has been used. Choose a new one. Nothing was changed.",
            )


async def _copy_table(table: Table, source: Connection, target: Connection) -> None:
    # The triggers of a table that was copied earlier may have written here.
    await target.execute(delete(table))
    async with source.stream(select(table)) as rows:
        async for some in rows.mappings().partitions(_ROWS_AT_ONCE):
            await target.execute(insert(table), [dict(row) for row in some])
    counter = table.autoincrement_column
    if counter is not None and target.dialect.name == "postgresql":
        # Rows that bring their own numbers leave PostgreSQL's counter at the start.
        sequence = func.pg_get_serial_sequence(table.name, counter.name)
        await target.execute(select(func.setval(sequence, func.max(counter))))
