"""Questions about who sits where."""

from collections.abc import Collection
from typing import Final

from sqlalchemy import bindparam, select, update

from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import commands, matches, seats

BOTH_SEATS: Final = 0b11
"""Where there is a bit for each seat."""
OTHER_SEAT: Final = seats.alias("other")
OPPOSITE: Final = (OTHER_SEAT.c.match_id == seats.c.match_id) & (OTHER_SEAT.c.seat != seats.c.seat)
"""Joins a row of `seats` to its opponent's."""

_EXCLUSIVE: Final = Prepared(
    select(seats.c.match_id).where(seats.c.player_id == bindparam("player_id"), seats.c.exclusive)
)
_PLAYERS: Final = Prepared(
    select(seats.c.player_id)
    .where(seats.c.match_id == bindparam("match_id"))
    .order_by(seats.c.seat)
)
_CHANGE: Final = Prepared(
    update(seats)
    .where(seats.c.match_id == bindparam("in_match"), seats.c.seat == bindparam("in_seat"))
    .returning(seats)
)


async def change_seat(connection: Connection, match_id: str, seat: int, **values: object) -> Record:
    (changed,) = await _CHANGE.run(connection, in_match=match_id, in_seat=seat, **values)
    return changed


async def exclusive_match(connection: Connection, player_id: str) -> str | None:
    """The live match that keeps this player out of any other like it."""
    match_id: str | None = await _EXCLUSIVE.scalar(connection, player_id=player_id)
    return match_id


async def check_not_in_exclusive_match(connection: Connection, player_id: str) -> None:
    if await exclusive_match(connection, player_id):
        raise ConflictError("account.in_match", "Finish your ranked or stake match first.")


async def players_in(connection: Connection, match_id: str) -> list[str | None]:
    """By seat. None is a bot, or a deleted player."""
    return await _PLAYERS.scalars(connection, match_id=match_id)


async def awaited_in(connection: Connection, match_id: str) -> list[int]:
    """The seats that a match in play is waiting for."""
    latest = select(commands.c.awaiting).where(commands.c.match_id == match_id)
    awaiting = await connection.scalar(latest.order_by(commands.c.seq.desc()).limit(1))
    return [seat for seat in (0, 1) if awaiting is None or awaiting >> seat & 1]


async def unfinished_seats(connection: Connection, player_id: str) -> dict[str, int]:
    """The player's seat in each match that is still being played."""
    query = select(seats.c.match_id, seats.c.seat).where(
        seats.c.player_id == player_id, seats.c.finished_at.is_(None)
    )
    return dict((await connection.execute(query)).all())


async def has_clock_running(connection: Connection, player_id: str) -> bool:
    return bool(await with_clock_running(connection, [player_id]))


async def with_clock_running(connection: Connection, player_ids: Collection[str]) -> set[str]:
    clocked = (
        select(seats.c.player_id)
        .join_from(seats, matches)
        .where(seats.c.player_id.in_(player_ids), seats.c.finished_at.is_(None))
        .where(matches.c.time_control.is_not(None))
    )
    return set(await connection.scalars(clocked))


async def void_result(connection: Connection, match_id: str) -> None:
    """Leave a finished match with no winner, as if it had been aborted."""
    both = update(seats).where(seats.c.match_id == match_id)
    await connection.execute(both.values(won=None, quit=False))
