"""Whom a player has played, and how it went."""

from typing import Any, Final

from sqlalchemy import Select, func, select

from knockwood.server.matches.seats import OPPOSITE, OTHER_SEAT
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import seats

_MATCHES_READ: Final = 200


async def recent_opponents(connection: Connection, player_id: str) -> list[str]:
    """The people in the player's last 200 matches against people, the latest first."""
    query = _results(player_id, OTHER_SEAT.c.player_id)
    query = query.where(~seats.c.against_bot, OTHER_SEAT.c.player_id.is_not(None))
    latest = query.order_by(seats.c.finished_at.desc()).limit(_MATCHES_READ)
    return list(dict.fromkeys(await connection.scalars(latest)))


async def wins_and_losses(connection: Connection, player_id: str, other_id: str) -> tuple[int, int]:
    query = _results(player_id, seats.c.won, func.count()).where(OTHER_SEAT.c.player_id == other_id)
    # Both seats finish at one moment, so the index of histories alone narrows it to a few rows.
    moments = select(seats.c.finished_at).where(seats.c.player_id == other_id).correlate(None)
    query = query.where(seats.c.finished_at.in_(moments))
    rows = await connection.execute(query.group_by(seats.c.won))
    counts: dict[bool, int] = dict(rows.all())
    return counts.get(True, 0), counts.get(False, 0)


def _results(player_id: str, *columns: Any) -> Select[*tuple[Any, ...]]:
    return (
        select(*columns)
        .join_from(seats, OTHER_SEAT, OPPOSITE)
        .where(seats.c.player_id == player_id, seats.c.won.is_not(None))
    )
