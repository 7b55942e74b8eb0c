"""What counts as quitting, and the wait that it earns before the next ranked match."""

from collections.abc import Sequence
from typing import Final

from knockwood.server.moments import DAY, MINUTE
from knockwood.table.table import Table

REMEMBERED_FOR: Final = DAY
_FREE_QUITS: Final = 2
_LONGEST_WAIT: Final = 30 * MINUTE


def quitter(table: Table) -> int | None:
    """Who aborted, let the clock run out, or resigned before a single hand was finished."""
    if table.ending == "aborted":
        return table.last.seat if table.last else None
    if table.match is None or table.match.result is None:
        return None
    gave_up = table.ending == "forfeit" or (table.ending == "resigned" and not table.match.hands)
    return 1 - table.match.result.winner if gave_up else None


def barred_until(recent_quits: Sequence[int]) -> int:
    """A minute after the third quit in a day, and twice as long after each further one."""
    beyond_free = len(recent_quits) - _FREE_QUITS
    if beyond_free <= 0:
        return 0
    return max(recent_quits) + min(MINUTE << beyond_free - 1, _LONGEST_WAIT)
