"""An event's pairings, their results, and the rulings that their matches are owed."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import Final

from sqlalchemy import ColumnElement, delete, select, update

from knockwood.server.runtime.refusals import NotFoundError
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables.events import event_matches, event_pairings
from knockwood.server.tournaments.event_store import StoredEvent
from knockwood.server.tournaments.messages import PairingResult
from knockwood.server.tournaments.pairing.field import Meeting, Pair

UNDECIDED: Final = event_pairings.c.how.is_(None)
NO_REPORT: Final = dict.fromkeys(("reported_by", "winner", "first_points", "second_points"))


async def pairings_of(
    connection: Connection, event_id: str, *conditions: ColumnElement[bool]
) -> Sequence[Record]:
    query = select(event_pairings).where(event_pairings.c.event_id == event_id, *conditions)
    return (await connection.execute(query.order_by(*event_pairings.c["round", "board"]))).all()


async def round_of(
    connection: Connection, event: StoredEvent, *conditions: ColumnElement[bool]
) -> Sequence[Record]:
    """The pairings of the round in hand."""
    this_round = event_pairings.c.round == event.round
    return await pairings_of(connection, event.id, this_round, *conditions)


async def any_in_round(
    connection: Connection, event: StoredEvent, *conditions: ColumnElement[bool]
) -> bool:
    query = select(event_pairings.c.id).filter_by(event_id=event.id, round=event.round)
    return await connection.scalar(query.where(*conditions).limit(1)) is not None


async def next_table(connection: Connection, event: StoredEvent) -> int:
    return free_table({row.table_number for row in await round_of(connection, event)})


async def find_pairing(connection: Connection, event: StoredEvent, pairing_id: str) -> Record:
    for row in await pairings_of(connection, event.id, event_pairings.c.id == pairing_id):
        return row
    raise NotFoundError("event.no_pairing", "That pairing is no longer there. Please look again.")


async def change_pairing(connection: Connection, pairing_id: str, **values: object) -> None:
    await connection.execute(update(event_pairings).filter_by(id=pairing_id).values(values))


async def store_result(connection: Connection, pairing_id: str, result: PairingResult) -> None:
    first, second = result.points or (None, None)
    points = {"first_points": first, "second_points": second}
    await change_pairing(
        connection, pairing_id, how=result.how, winner=result.winner, reported_by=None, **points
    )


async def delete_round(connection: Connection, event: StoredEvent) -> None:
    await connection.execute(delete(event_pairings).filter_by(event_id=event.id, round=event.round))


async def rule_on(connection: Connection, pairings: Iterable[Record], ruling: str) -> None:
    """The director gives it to their matches after the commit, and again if that was cut short."""
    if match_ids := [row.match_id for row in pairings if row.match_id]:
        theirs = update(event_matches).where(event_matches.c.match_id.in_(match_ids))
        await connection.execute(theirs.values(ruling=ruling))


def involving(*entry_ids: str) -> ColumnElement[bool]:
    return event_pairings.c.first_id.in_(entry_ids) | event_pairings.c.second_id.in_(entry_ids)


def pair_of(row: Record) -> Pair:
    return row.first_id, row.second_id


def points_of(row: Record) -> tuple[int, int] | None:
    return None if row.first_points is None else (row.first_points, row.second_points)


def result_of(row: Record) -> PairingResult | None:
    return PairingResult(row.winner, points_of(row), row.how) if row.how else None


def meetings_in(rows: Iterable[Record]) -> list[Meeting]:
    return [Meeting(row.round, pair_of(row), row.winner, points_of(row)) for row in rows if row.how]


def free_table(taken: Collection[int | None]) -> int:
    """The lowest, so that a room with six tables needs only six numbers."""
    return next(number for number in count(1) if number not in taken)
