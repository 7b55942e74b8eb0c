"""A ranked win before any hand has finished, against a provisional player, is a walkover.

It earns no rating and no streak. Guests are free to make, so anyone could otherwise have a line
of them resign at the deal.
"""

from collections.abc import Collection
from typing import Final

from sqlalchemy import BindParameter, ColumnElement, select

from knockwood.server.store.database import Record
from knockwood.server.store.tables import seats

# What marks the winner's seat: a change of nothing, in no pool. No other seat has both.
WALKOVER: Final = {"rating_change": 0, "rated_in": None}


def is_walkover(seat: Record, opponent: Record) -> bool:
    return bool(seat.won and not seat.hands and opponent.provisional)


def was_walkover(
    player_id: str | BindParameter[str], rated_kinds: Collection[str | BindParameter[str]]
) -> ColumnElement[bool]:
    """True of those of the player's seats that were marked as one."""
    rated = seats.c.kind.in_(rated_kinds)
    # The history's index lacks the mark, so only the few rows that could have it are read.
    marked = (
        select(seats.c.finished_at)
        .where(rated)
        .filter_by(player_id=player_id, won=True, hands=0, **WALKOVER)
        .correlate(None)
    )
    # A player is in one ranked match at a time, so its end identifies it.
    return rated & seats.c.finished_at.in_(marked)
