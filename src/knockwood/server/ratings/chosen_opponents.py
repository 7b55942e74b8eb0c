"""When a match outside the ranked queue may be rated."""

from collections.abc import Collection
from typing import Final

from sqlalchemy import bindparam, func, select

from knockwood.game.rules import PRESETS, Rules
from knockwood.server.matches.seats import OPPOSITE, OTHER_SEAT
from knockwood.server.ratings.rating_store import POOLS, Pool
from knockwood.server.runtime.clock import now, start_of_day
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import ratings, seats
from knockwood.table.pace import Pace

RATED_PACE: Final[Pace] = "standard"
RATED_PER_DAY: Final = 5
"""For a pair, in a day of UTC, so that two friends cannot pass rating from one to the other."""

_TODAYS: Final = (
    select(func.count())
    .join_from(seats, OTHER_SEAT, OPPOSITE)
    .where(seats.c.player_id == bindparam("one"))
    .where(seats.c.finished_at >= bindparam("since", callable_=lambda: start_of_day(now())))
    .where(seats.c.kind == bindparam("kind"), seats.c.won.is_not(None))
)
_PLAYED: Final = _TODAYS.where(OTHER_SEAT.c.player_id == bindparam("other"))
_WON_FROM_PROVISIONAL: Final = _TODAYS.where(seats.c.won, OTHER_SEAT.c.provisional)


def pool_of(rules: Rules) -> Pool | None:
    """The ranked pool that plays these rules."""
    return next((pool for pool in POOLS if PRESETS[pool] == rules), None)


def is_ratable(rules: Rules, pace: Pace) -> bool:
    return pool_of(rules) is not None and pace == RATED_PACE


async def rated_left_of(connection: Connection, kind: str, player_id: str, other_id: str) -> int:
    """A match in play needs no counting, since nobody is in two rated ones at once."""
    asked = {"one": player_id, "other": other_id, "kind": kind}
    played: int = (await connection.execute(_PLAYED, asked)).scalar_one()
    return max(0, RATED_PER_DAY - played)


async def may_be_rated(connection: Connection, kind: str, pair: tuple[str, str]) -> bool:
    if not await rated_left_of(connection, kind, *pair):
        return False
    return not await past_provisional_limit(connection, kind, pair)


async def near_a_limit(connection: Connection, kind: str, player_ids: Collection[str]) -> set[str]:
    """The only ones of these who have played enough today for either limit to need asking."""
    theirs = select(seats.c.player_id).where(seats.c.player_id.in_(player_ids))
    todays = theirs.where(seats.c.finished_at >= start_of_day(now()), seats.c.kind == kind)
    enough = todays.group_by(seats.c.player_id).having(func.count() >= RATED_PER_DAY)
    return set(await connection.scalars(enough))


async def past_provisional_limit(connection: Connection, kind: str, pair: tuple[str, str]) -> bool:
    """Guests are free to make, so a line of them gives no more wins a day than one friend could."""
    known = select(ratings.c.player_id).where(ratings.c.player_id.in_(pair), ratings.c.established)
    established = set(await connection.scalars(known))
    for one, other in pair, pair[::-1]:
        if other not in established:
            won = await connection.execute(_WON_FROM_PROVISIONAL, {"one": one, "kind": kind})
            if won.scalar_one() >= RATED_PER_DAY:
                return True
    return False
