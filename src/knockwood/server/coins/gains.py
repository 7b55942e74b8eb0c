"""What a player has gained today, which the caps are measured against. Days are UTC."""

from sqlalchemy import func, select, update

from knockwood.server.runtime.clock import DAY
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import seats


def start_of_day(at: int) -> int:
    return at - at % DAY


async def gains_today(
    connection: Connection, player_id: str, kind: str, at: int
) -> dict[str | None, int]:
    """Net coins from this kind of match, by opponent. Bots are under None."""
    other = seats.alias("other")
    rows = await connection.execute(
        select(other.c.player_id, func.sum(seats.c.coins))
        .join_from(
            seats, other, (other.c.match_id == seats.c.match_id) & (other.c.seat != seats.c.seat)
        )
        .where(seats.c.player_id == player_id, seats.c.kind == kind)
        .where(seats.c.finished_at >= start_of_day(at))
        .group_by(other.c.player_id)
    )
    return dict(rows.all())


async def note_coins(connection: Connection, seat: Record, coins: int) -> None:
    """Keep a seat's net gain beside it, for the caps and the match history."""
    this_seat = (seats.c.match_id == seat.match_id) & (seats.c.seat == seat.seat)
    await connection.execute(update(seats).where(this_seat).values(coins=coins))
