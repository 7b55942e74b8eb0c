"""The wait that quitting earns before the next search."""

import math
from collections.abc import Sequence
from typing import Final

from sqlalchemy import bindparam, select

from knockwood.server.matches.kinds import Kind
from knockwood.server.runtime.clock import DAY, MINUTE, SECOND, now
from knockwood.server.runtime.rate_limits import spoken_wait
from knockwood.server.runtime.refusals import TooManyError
from knockwood.server.store.database import Connection
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import seats

REMEMBERED_FOR: Final = DAY
_FREE_QUITS: Final = 2
_LONGEST_WAIT: Final = 30 * MINUTE

_QUITS: Final = Prepared(
    select(seats.c.finished_at).where(
        seats.c.player_id == bindparam("player_id"),
        seats.c.finished_at > bindparam("since"),
        seats.c.kind.in_(bindparam("kinds", expanding=True)),
        seats.c.quit,
    )
)


def barred_until(recent_quits: Sequence[int]) -> int:
    """A minute after the third quit in a day, and twice as long after each further one."""
    beyond_free = len(recent_quits) - _FREE_QUITS
    if beyond_free <= 0:
        return 0
    return max(recent_quits) + min(MINUTE << beyond_free - 1, _LONGEST_WAIT)


async def check_not_barred(connection: Connection, player_id: str, kinds: Sequence[Kind]) -> None:
    since, names = now() - REMEMBERED_FOR, [kind.name for kind in kinds]
    quits = await _QUITS.scalars(connection, player_id=player_id, since=since, kinds=names)
    seconds = math.ceil((barred_until(quits) - now()) / SECOND)
    if seconds > 0:
        message = (
            f"You left several matches early, so the next is in {spoken_wait(seconds)}. "
            "Practice and private rooms are open."
        )
        raise TooManyError("search.wait", message, seconds, params={"seconds": seconds})
