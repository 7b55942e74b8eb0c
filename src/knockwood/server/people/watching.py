"""The matches in play that a stranger may look in on."""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import ColumnElement, exists, func, select

from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.score_sheets import score_sheets
from knockwood.server.matches.seating import seated_in
from knockwood.server.social.privacy import allows
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import matches, players, seats
from knockwood.table.messages import Seated

MOST_LISTED: Final = 30
IN_PLAY: Final = matches.c.finished_at.is_(None) & matches.c.time_control.is_not(None)
_SEAT: Final = seats.alias()


@dataclass
class WatchableMatch:
    """`players` and `scores` are by seat."""

    id: str
    kind: str
    target: int
    players: list[Seated]
    scores: list[int]


def listed_kinds(kinds: Kinds) -> list[str]:
    """Not a room's, which is watched only by those who were given its code."""
    return [name for name, kind in kinds.items() if kind.public and kind.capabilities.watchable]


def open_to(viewer_id: str, kinds: Kinds) -> ColumnElement[bool]:
    """Whether to offer the row of `matches`. That also tells that its players are online."""
    objects = (players.c.id == viewer_id) | ~allows(viewer_id, "watch", "see_online")
    objector = exists().where(
        _SEAT.c.match_id == matches.c.id, players.c.id == _SEAT.c.player_id, objects
    )
    return matches.c.kind.in_(listed_kinds(kinds)) & ~objector.correlate(matches)


async def watchable_matches(
    connection: Connection, kinds: Kinds, viewer_id: str
) -> list[WatchableMatch]:
    # Subqueries and not joins, from which SQLite would choose to read every seat that ever was.
    people, strength = (
        select(figure).where(seats.c.match_id == matches.c.id).scalar_subquery()
        for figure in (func.count(seats.c.player_id), func.sum(seats.c.rating_before))
    )
    query = (
        select(*matches.c["id", "kind", "rules"])
        .where(IN_PLAY, open_to(viewer_id, kinds))
        .order_by(people.desc(), strength.desc(), matches.c.id)
        .limit(MOST_LISTED)
    )
    rows = (await connection.execute(query)).all()
    sheets = await score_sheets(connection, {row.id: row.rules for row in rows})
    seated = await seated_in(connection, list(sheets))
    return [
        WatchableMatch(
            match_id, kind, rules["target"], seated[match_id], [*sheets[match_id].scores]
        )
        for match_id, kind, rules in rows
    ]
