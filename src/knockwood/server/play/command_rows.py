"""The row that a command is stored as, and the statements that insert many of them."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from sqlalchemy import insert

from knockwood.server.store.database import Connection, Database, upsert
from knockwood.server.store.tables import commands, hands

# One statement, so a node that freezes holds no locks. One order, so two nodes cannot deadlock.
_POSTGRESQL: Final = """
WITH batch AS (
    SELECT * FROM unnest(
        $1::text[], $2::int[], $3::int[], $4::text[], $5::bigint[], $6::text[], $7::int[],
        $8::int[], $9::text[], $10::int[], $11::int[]
    ) AS batch(match_id, seq, seat, text, at, client_id, awaiting, number, outcome, winner, points)
), stored AS (
    INSERT INTO commands (match_id, seq, seat, text, at, client_id, awaiting)
    SELECT match_id, seq, seat, text, at, client_id, awaiting FROM batch ORDER BY match_id
    ON CONFLICT DO NOTHING RETURNING match_id
), ended AS (
    INSERT INTO hands (match_id, number, outcome, winner, points)
    SELECT match_id, number, outcome, winner, points FROM batch JOIN stored USING (match_id)
    WHERE number IS NOT NULL
)
SELECT match_id FROM stored
"""
_SQLITE_COMMAND: Final = """
INSERT INTO commands (match_id, seq, seat, text, at, client_id, awaiting)
VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING
"""
_SQLITE_HAND: Final = """
INSERT INTO hands (match_id, number, outcome, winner, points) VALUES (?, ?, ?, ?, ?)
"""


class CommandRow(NamedTuple):
    """The fields from `number` on are the hand that the command ended, if it did."""

    match_id: str
    seq: int
    seat: int | None
    text: str
    at: int
    client_id: str | None
    awaiting: int
    number: int | None = None
    outcome: str | None = None
    winner: int | None = None
    points: int | None = None


async def commit_rows(database: Database, rows: Sequence[CommandRow]) -> set[str]:
    """The matches whose row was stored. One's conflict does not abort the others.

    This goes straight to the driver, since SQLAlchemy's work would cost more than the move's.
    """
    if database.direct:
        columns = zip(*rows, strict=True)
        return {match_id for (match_id,) in await database.direct.fetch(_POSTGRESQL, *columns)}
    stored = set()
    async with database.write() as connection:
        driver = (await connection.get_raw_connection()).driver_connection
        assert driver is not None
        cursor = await driver.cursor()
        for row in rows:
            await cursor.execute(_SQLITE_COMMAND, row[:7])
            if cursor.rowcount:
                stored.add(row.match_id)
                if row.number:
                    await cursor.execute(_SQLITE_HAND, (row.match_id, *row[7:]))
    return stored


async def insert_rows(connection: Connection, rows: Sequence[CommandRow]) -> set[str]:
    """The same, as part of a larger transaction."""
    statement = upsert(connection, commands).on_conflict_do_nothing().returning(commands.c.match_id)
    stored = set(await connection.scalars(statement, [row._asdict() for row in rows]))
    if ended := [row._asdict() for row in rows if row.number and row.match_id in stored]:
        await connection.execute(insert(hands), ended)
    return stored
