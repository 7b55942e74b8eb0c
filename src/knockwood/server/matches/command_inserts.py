"""The statements that insert commands. They go straight to the driver, since SQLAlchemy's work
would cost more than the move's.

A node that is behind finds its command's place taken. Folding frees those places, so a finished
match takes no command at all.
"""

from collections.abc import Sequence
from typing import Final

from knockwood.server.matches.command_rows import CommandRow
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.inline_sqlite import inline_driver

# One statement, so a node that freezes holds no locks. One order, so two nodes cannot deadlock.
_POSTGRESQL: Final = """
WITH batch AS (
    SELECT * FROM unnest(
        $1::text[], $2::int[], $3::int[], $4::text[], $5::bigint[], $6::text[], $7::int[],
        $8::int[], $9::text[], $10::int[], $11::int[]
    ) AS batch(match_id, seq, seat, text, at, client_id, awaiting, number, outcome, winner, points)
), stored AS (
    INSERT INTO commands (match_id, seq, seat, text, at, client_id, awaiting)
    SELECT match_id, seq, seat, text, at, client_id, awaiting FROM batch
    WHERE (SELECT finished_at FROM matches WHERE id = batch.match_id) IS NULL ORDER BY match_id
    ON CONFLICT DO NOTHING RETURNING match_id
), ended AS (
    INSERT INTO hands (match_id, number, outcome, winner, points)
    SELECT match_id, number, outcome, winner, points FROM batch
    WHERE number IS NOT NULL AND match_id IN (SELECT match_id FROM stored)
)
SELECT match_id FROM stored
"""
_SQLITE_COMMAND: Final = """
INSERT INTO commands (match_id, seq, seat, text, at, client_id, awaiting)
SELECT ?, ?, ?, ?, ?, ?, ? WHERE (SELECT finished_at FROM matches WHERE id = ?) IS NULL
ON CONFLICT DO NOTHING
"""
_SQLITE_HAND: Final = """
INSERT INTO hands (match_id, number, outcome, winner, points) VALUES (?, ?, ?, ?, ?)
"""


async def commit_rows(database: Database, rows: Sequence[CommandRow]) -> set[str]:
    """The matches whose row was stored. One's conflict does not abort the others."""
    if database.direct:
        columns = zip(*rows, strict=True)
        return {match_id for (match_id,) in await database.direct.fetch(_POSTGRESQL, *columns)}
    async with database.write() as connection:
        return await insert_rows(connection, rows)


async def insert_rows(connection: Connection, rows: Sequence[CommandRow]) -> set[str]:
    """The same, as part of a larger transaction."""
    if connection.dialect.name == "postgresql":
        columns = tuple(zip(*rows, strict=True))
        return set((await connection.exec_driver_sql(_POSTGRESQL, [columns])).scalars())
    if (driver := inline_driver(connection)) is None:
        raise ConnectionError("The database's connection was lost.")
    stored = set()
    for row in rows:
        if driver.execute(_SQLITE_COMMAND, (*row[:7], row.match_id)).rowcount:
            stored.add(row.match_id)
            if row.number:
                driver.execute(_SQLITE_HAND, (row.match_id, *row[7:]))
    return stored
