"""What organisers have changed, for everyone to see."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Final, Literal, TypeAlias

from sqlalchemy import func, insert, select

from knockwood.server.players.player import PLAYER_COLUMNS, Player, player_from
from knockwood.server.runtime.clock import now
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import players
from knockwood.server.store.tables.events import event_log
from knockwood.server.tournaments.event_store import StoredEvent
from knockwood.server.tournaments.messages import Entrant, PairingResult

Action: TypeAlias = Literal[
    "planned",
    "added",
    "paused",
    "resumed",
    "withdrew",
    "started",
    "swapped",
    "real_cards",
    "online",
    "entered",
    "corrected",
    "stopped",
    "replaced",
    "ended",
]

_PAGE: Final = 200


@dataclass
class LogEntry:
    """For a result, `entrants` are its pairing's. For `replaced`, who left and who came in."""

    id: int
    at: int
    by: Player | None
    action: Action
    round: int | None
    entrants: list[Entrant]
    before: PairingResult | None
    after: PairingResult | None


async def log(
    connection: Connection,
    event: StoredEvent,
    by: str,
    action: Action,
    entry_ids: Sequence[str | None] = (),
    round: int | None = None,
    before: PairingResult | None = None,
    after: PairingResult | None = None,
) -> None:
    last = await connection.scalar(
        select(func.max(event_log.c.number)).filter_by(event_id=event.id)
    )
    details = {
        "entrants": list(filter(None, entry_ids)),
        "round": round,
        "results": [result and asdict(result) for result in (before, after)],
    }
    row = {"event_id": event.id, "number": (last or 0) + 1, "player_id": by, "action": action}
    await connection.execute(insert(event_log).values(**row, details=details, at=now()))


async def read_log(
    connection: Connection, event_id: str, entrants: Mapping[str, Entrant], before_id: int
) -> list[LogEntry]:
    rows = await connection.execute(
        select(event_log, *PLAYER_COLUMNS)
        .outerjoin_from(event_log, players)
        .where(event_log.c.event_id == event_id, event_log.c.number < before_id)
        .order_by(event_log.c.number.desc())
        .limit(_PAGE)
    )
    entries = []
    for row in rows:
        by, details = player_from(row) if row.player_id else None, row.details
        named = [entrants[each] for each in details["entrants"] if each in entrants]
        before, after = (_result(stored) for stored in details["results"])
        entries.append(
            LogEntry(row.number, row.at, by, row.action, details["round"], named, before, after)
        )
    return entries


def _result(stored: Mapping[str, Any] | None) -> PairingResult | None:
    if stored is None:
        return None
    points = stored["points"]
    return PairingResult(stored["winner"], points and tuple(points), stored["how"])
