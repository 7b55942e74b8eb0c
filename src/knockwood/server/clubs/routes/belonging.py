"""What anyone can do: find, found, join and leave a club, and take over a record."""

from typing import Annotated

from fastapi import APIRouter, Query

from knockwood.server.clubs import founding, handovers, joining, members
from knockwood.server.clubs.club_store import open_club
from knockwood.server.clubs.directory import ClubSummary, clubs_named
from knockwood.server.clubs.views import Club, ClubViews
from knockwood.server.players.player import Player
from knockwood.server.players.player_rows import PlayerRows
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.web.dependencies import TheDatabase, TheLimits, provided
from knockwood.server.web.visitors import Me

router = APIRouter(prefix="/clubs", tags=["clubs"])

Views = Annotated[ClubViews, provided(ClubViews)]
Rows = Annotated[PlayerRows, provided(lambda site: site.player_rows)]


class RecordLink(Body):
    """The last part of a link. It goes in a body, since proxies log paths."""

    token: Id


class Joining(Body):
    """`code` is the one in the club's link."""

    code: Id | None = None


@router.get("")
async def list_clubs(
    database: TheDatabase,
    limits: TheLimits,
    me: Me,
    name: Annotated[str, Query(max_length=100)] = "",
) -> list[ClubSummary]:
    """Those with this in their name: yours, then the 50 largest of the others that are listed."""
    limits.spend(Limit.NAME_SEARCHES_PER_PLAYER, me.id)
    async with database.read() as connection:
        return await clubs_named(connection, me.id, name)


@router.post("", status_code=201)
async def found_club(
    body: founding.NewClub, database: TheDatabase, limits: TheLimits, views: Views, me: Me
) -> Club:
    """For an account, which becomes its organiser."""
    async with database.write() as connection:
        club_id = await founding.found(connection, me, body)
        limits.spend(Limit.NEW_CLUBS_PER_PLAYER, me.id)
    return await views.of(club_id, me.id)


@router.get("/{club_id}")
async def show_club(club_id: Id, views: Views, me: Me) -> Club:
    return await views.of(club_id, me.id)


@router.put("/{club_id}/membership")
async def join_club(
    club_id: Id, body: Joining, database: TheDatabase, limits: TheLimits, views: Views, me: Me
) -> Club:
    """Join with a code. Without one, or after being removed, this asks the organisers."""
    async with database.write() as connection:
        club = await open_club(connection, club_id, lock=True)
        await joining.join(connection, limits, club, me.id, body.code)
    return await views.of(club_id, me.id)


@router.delete("/{club_id}/membership", status_code=204)
async def leave_club(club_id: Id, database: TheDatabase, me: Me) -> None:
    """Leave, or stop asking to join. The last organiser cannot."""
    async with database.write() as connection:
        await open_club(connection, club_id, lock=True)
        if not await members.leave(connection, club_id, me.id):
            await joining.drop_request(connection, club_id, me.id)


@router.post("/{club_id}/offers/{paper_id}", status_code=204)
async def accept_record(
    club_id: Id, paper_id: Id, database: TheDatabase, rows: Rows, me: Me
) -> None:
    """Take over the record that an organiser has offered you, with its results."""
    async with database.write() as connection:
        await open_club(connection, club_id, lock=True)
        record = await handovers.offered_record(connection, club_id, paper_id, me.id)
        await handovers.take_over(connection, rows, club_id, record, me)


@router.delete("/{club_id}/offers/{paper_id}", status_code=204)
async def decline_record(club_id: Id, paper_id: Id, database: TheDatabase, me: Me) -> None:
    async with database.write() as connection:
        await open_club(connection, club_id, lock=True)
        await handovers.offered_record(connection, club_id, paper_id, me.id)
        await handovers.withdraw(connection, club_id, paper_id)


@router.post("/{club_id}/records/check")
async def linked_record(club_id: Id, body: RecordLink, database: TheDatabase, me: Me) -> Player:
    """Whose record a one-time link is for. Looking does not use it up."""
    async with database.read() as connection:
        await open_club(connection, club_id)
        return await handovers.linked_record(connection, club_id, body.token, me.id)


@router.post("/{club_id}/records", status_code=204)
async def claim_record(
    club_id: Id, body: RecordLink, database: TheDatabase, rows: Rows, me: Me
) -> None:
    """Take over the record, with its results and its place in the club."""
    async with database.write() as connection:
        await open_club(connection, club_id, lock=True)
        record = await handovers.linked_record(connection, club_id, body.token, me.id)
        await handovers.take_over(connection, rows, club_id, record, me)
