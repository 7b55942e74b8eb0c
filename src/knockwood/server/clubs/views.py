"""A club as one player may see it: a stranger little, a member more, an organiser all."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from sqlalchemy import select

from knockwood.server.clubs.club_store import open_club
from knockwood.server.clubs.founding import Season
from knockwood.server.clubs.joining import request_of
from knockwood.server.clubs.roles import Role, role_in
from knockwood.server.players.player import PLAYER_COLUMNS, Player, player_from
from knockwood.server.runtime.clock import now
from knockwood.server.site import Site
from knockwood.server.social.privacy import allows, apart, withholds
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.search_keys import search_key
from knockwood.server.store.tables import players
from knockwood.server.store.tables.clubs import club_handovers, club_members, club_requests

_SEEN: Final = club_members.alias()


@dataclass
class Member:
    """`on_paper` is for one with no device. `online` is false for one who does not say."""

    player: Player
    role: Role
    on_paper: bool
    online: bool


@dataclass
class Handover:
    """A paper member's record, on offer to a member or, if that is null, by a link."""

    paper_id: str
    offered_to: str | None


@dataclass
class Club:
    """`role` is yours, and `asked` is whether your request waits.

    A stranger gets only the organisers in `members`, and no `notice` or `season`. Only organisers
    get `join_code`, `requests`, and the `handovers` that are offered to others.
    """

    id: str
    name: str
    about: str
    listed: bool
    size: int
    role: Role | None
    asked: bool
    members: list[Member]
    handovers: list[Handover]
    requests: list[Player]
    notice: str = ""
    season: Season | None = None
    join_code: str | None = None


class ClubViews:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._news = site.news

    async def of(self, club_id: str, viewer_id: str) -> Club:
        async with self._database.read() as connection:
            club, open_about_it = await _view(connection, club_id, viewer_id)
        online = await self._news.online_among(open_about_it) if open_about_it else set()
        for member in club.members:
            member.online = member.player.id in online
        return club


async def members_to_tell(connection: Connection, player_ids: Collection[str]) -> set[str]:
    """Those who are in a club with any of these players, and may see them online."""
    viewer = club_members.c.player_id
    query = select(viewer).join(_SEEN, _SEEN.c.club_id == club_members.c.club_id)
    query = query.where(
        _SEEN.c.player_id.in_(player_ids),
        ~withholds(_SEEN.c.player_id, viewer, "see_online"),
        ~apart(_SEEN.c.player_id, viewer),
    )
    return set(await connection.scalars(query.distinct()))


async def _view(connection: Connection, club_id: str, viewer_id: str) -> tuple[Club, list[str]]:
    """With the members who let the viewer see whether they are online."""
    stored = await open_club(connection, club_id)
    role = await role_in(connection, club_id, viewer_id)
    request = await request_of(connection, club_id, viewer_id)
    roll = await _roll(connection, club_id, viewer_id)
    # An organiser must be able to remove someone whom they have blocked.
    shown = [
        row
        for row in roll
        if role == "organiser" or (not row.apart and (role or row.role == "organiser"))
    ]
    club = Club(
        id=club_id,
        name=stored.name,
        about=stored.about,
        listed=stored.listed,
        size=len(roll),
        role=role,
        asked=bool(request and request.waiting),
        members=[Member(player_from(row), row.role, row.on_paper, online=False) for row in shown],
        handovers=[],
        requests=[],
    )
    if role is None:
        return club, []
    club.notice = stored.notice
    club.season = Season(since=stored.season_since, until=stored.season_until)
    club.handovers = await _handovers(connection, club_id, viewer_id, role)
    if role == "organiser":
        club.join_code = stored.join_code
        club.requests = await _askers(connection, club_id, viewer_id)
    return club, [row.id for row in shown if not (row.apart or row.hidden or row.on_paper)]


async def _roll(connection: Connection, club_id: str, viewer_id: str) -> list[Record]:
    query = select(
        *PLAYER_COLUMNS,
        players.c.on_paper,
        club_members.c.role,
        apart(players.c.id, viewer_id).label("apart"),
        withholds(players.c.id, viewer_id, "see_online").label("hidden"),
    ).join_from(club_members, players)
    query = query.where(club_members.c.club_id == club_id, players.c.banned_at.is_(None))
    return sorted(await connection.execute(query), key=lambda row: (search_key(row.name), row.id))


async def _handovers(
    connection: Connection, club_id: str, viewer_id: str, role: Role
) -> list[Handover]:
    query = select(*club_handovers.c["paper_id", "offered_to"]).filter_by(club_id=club_id)
    if role != "organiser":
        query = query.filter_by(offered_to=viewer_id)
    rows = await connection.execute(query.where(club_handovers.c.expires_at > now()))
    return [Handover(*row) for row in rows]


async def _askers(connection: Connection, club_id: str, viewer_id: str) -> list[Player]:
    query = select(*PLAYER_COLUMNS).join(club_requests).filter_by(club_id=club_id, waiting=True)
    query = query.where(allows(viewer_id)).order_by(club_requests.c.created_at)
    return [player_from(row) for row in await connection.execute(query)]
