"""Rooms as one player sees them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from sqlalchemy import func, select

from knockwood.game.rules import Rules
from knockwood.server.players.player import Player, find_players
from knockwood.server.runtime.clock import now
from knockwood.server.social.blocks import blocked_pairs
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import matches, rooms, seats
from knockwood.table.pace import Pace

MOST_LISTED: Final = 200


@dataclass
class Room:
    """Pairs are the host's, then the friend's. `seat` is yours, or null if you have none.

    `can_rematch` is false unless you have a seat, and the other player can be asked to play again.
    `clocked` means that the pace is `standard` or `relaxed`.
    """

    code: str
    link: str
    rules: Rules
    pace: Pace
    clocked: bool
    host: Player
    friend: Player | None
    seat: int | None
    match: str | None
    playing: bool
    tally: tuple[int, int]
    wants_rematch: tuple[bool, bool]
    can_rematch: bool


async def idle_rooms(connection: Connection, player_id: str, played: bool) -> Sequence[Record]:
    """The player's open rooms with no match in play, those last used first."""
    own = (rooms.c.host_id == player_id) & rooms.c.match_id.is_(None)
    if played:
        own = (rooms.c.host_id == player_id) | (rooms.c.friend_id == player_id)
    rows = await connection.execute(
        select(rooms)
        .where(own, rooms.c.expires_at > now())
        .order_by(rooms.c.expires_at.desc())
        .limit(MOST_LISTED)
    )
    return rows.all()


async def view_rooms(
    connection: Connection, rows: Sequence[Record], viewer_id: str, site_url: str
) -> list[Room]:
    """A room whose host has been deleted is left out."""
    ids = {player_id for row in rows for player_id in (row.host_id, row.friend_id) if player_id}
    people = await find_players(connection, ids)
    apart = await blocked_pairs(connection, ids)
    wins = await _wins(connection, [row.code for row in rows])

    def view(row: Record) -> Room:
        seat = {row.host_id: 0, row.friend_id: 1}.get(viewer_id)
        together = row.friend_id in people and frozenset((row.host_id, row.friend_id)) not in apart
        offers = row.host_wants_rematch, row.friend_wants_rematch
        return Room(
            code=row.code,
            link=room_link(site_url, row.code),
            rules=Rules.from_dict(row.rules),
            pace=row.pace,
            clocked=row.clocked,
            host=people[row.host_id],
            friend=people.get(row.friend_id),
            seat=seat,
            match=row.match_id,
            playing=row.expires_at is None,
            tally=(wins[row.code, 0], wins[row.code, 1]),
            wants_rematch=offers if together else (False, False),
            can_rematch=together and seat is not None and row.expires_at is not None,
        )

    return [view(row) for row in rows if row.host_id in people]


def room_link(site_url: str, code: str) -> str:
    return f"{site_url.rstrip('/')}/r/{code}"


async def _wins(connection: Connection, codes: list[str]) -> Counter[tuple[str, int]]:
    """Matches won, by room and seat. The host always has seat 0."""
    rows = await connection.execute(
        select(matches.c.room_code, seats.c.seat, func.count())
        .join_from(matches, seats)
        .where(matches.c.room_code.in_(codes), seats.c.won)
        .group_by(matches.c.room_code, seats.c.seat)
    )
    return Counter({(code, seat): count for code, seat, count in rows})
