"""What a player has gained today, which the caps are measured against. Days are UTC."""

from typing import Final

from sqlalchemy import bindparam, func, select

from knockwood.server.matches.seats import OPPOSITE, OTHER_SEAT, change_seat
from knockwood.server.runtime.clock import start_of_day
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import seats

_GAINS: Final = Prepared(
    select(OTHER_SEAT.c.player_id, func.sum(seats.c.coins))
    .join_from(seats, OTHER_SEAT, OPPOSITE)
    .where(seats.c.player_id == bindparam("player_id"), seats.c.kind == bindparam("kind"))
    .where(seats.c.finished_at >= bindparam("since"))
    .group_by(OTHER_SEAT.c.player_id)
)


async def gains_today(
    connection: Connection, player_id: str, kind: str, at: int
) -> dict[str | None, int]:
    """Net coins from this kind of match, by opponent. Bots are under None."""
    rows = await _GAINS.run(connection, player_id=player_id, kind=kind, since=start_of_day(at))
    return {row[0]: row[1] for row in rows}


async def note_coins(connection: Connection, seat: Record, coins: int) -> None:
    """Keep a seat's net gain beside it, for the caps and the match history."""
    await change_seat(connection, seat.match_id, seat.seat, coins=coins)
