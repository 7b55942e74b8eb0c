"""Other players as one viewer may see them: whether they are here, and what can be done."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlalchemy import exists, select

from knockwood.server.matches.kinds import Kinds
from knockwood.server.people.watching import IN_PLAY, open_to
from knockwood.server.players.player import PLAYER_COLUMNS, Player, player_from
from knockwood.server.social.privacy import allows, withholds
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import matches, players, seats
from knockwood.server.store.tables.people import follows

Status: TypeAlias = Literal["playing", "online"]


@dataclass
class Person:
    """`status` is null for someone who is away, or does not say. `watch` is a match's id."""

    player: Player
    following: bool = False
    status: Status | None = None
    may_challenge: bool = False
    watch: str | None = None


async def persons(
    connection: Connection, kinds: Kinds, viewer_id: str, ids: Sequence[str], online: set[str]
) -> list[Person]:
    """In the order of `ids`, without the viewer, the banned, or those whom a block keeps away."""
    following = exists().where(
        follows.c.player_id == viewer_id, follows.c.followed_id == players.c.id
    )
    query = select(
        *PLAYER_COLUMNS,
        following.label("following"),
        withholds(players.c.id, viewer_id, "challenge").label("unchallengeable"),
        withholds(players.c.id, viewer_id, "see_online").label("hidden"),
    ).where(players.c.id.in_(ids), players.c.id != viewer_id, allows(viewer_id))
    rows = {row.id: row for row in await connection.execute(query)}
    seen = {row.id for row in rows.values() if not row.hidden}
    tables = await _tables_of(connection, kinds, viewer_id, seen)
    here = online & seen
    return [_person(rows[each], here, tables) for each in ids if each in rows]


def _person(row: Record, online: set[str], tables: dict[str, str | None]) -> Person:
    watch = tables.get(row.id)
    status: Status | None = None
    if watch or row.id in online:
        # A bot plays several matches at once, so one does not make it busy.
        status = "playing" if row.id in tables and not row.bot_owner_id else "online"
    return Person(player_from(row), row.following, status, not row.unchallengeable, watch)


async def _tables_of(
    connection: Connection, kinds: Kinds, viewer_id: str, ids: Collection[str]
) -> dict[str, str | None]:
    """For each who is in a match against the clock, its id if the viewer may watch it."""
    query = (
        select(seats.c.player_id, matches.c.id, open_to(viewer_id, kinds).label("open"))
        .join_from(seats, matches)
        .where(seats.c.player_id.in_(ids), seats.c.finished_at.is_(None), IN_PLAY)
        .order_by("open")
    )
    return {row.player_id: row.id if row.open else None for row in await connection.execute(query)}
