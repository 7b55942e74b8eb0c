"""The site as a whole: how busy it is, its name, invitations, clubs, backups and the log."""

from datetime import UTC, datetime
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import Field

from knockwood.server.accounts.routes.account import PasswordProof
from knockwood.server.admin.activity import Activity, Gauges
from knockwood.server.admin.club_list import ClubFile, clubs_named, shut_club
from knockwood.server.admin.downloads import Downloads
from knockwood.server.admin.routes.proof import OwnPassword
from knockwood.server.admin.site_changes import SiteChange, change_site
from knockwood.server.operating import invitations
from knockwood.server.operating.action_log import LoggedAction, logged_actions
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.text import one_line
from knockwood.server.web.attachments import saved_as
from knockwood.server.web.dependencies import SiteUrl, TheDatabase, provided
from knockwood.server.web.visitors import Me, token_in

router = APIRouter()

TheDownloads = Annotated[Downloads, provided(Downloads)]

_SQLITE: Final = "application/vnd.sqlite3"


class NewInvitation(Body):
    label: Annotated[str, Field(max_length=60)] = ""
    most_uses: Annotated[int, Field(ge=1, le=1000)] = 1


@router.get("/activity")
async def show_activity(gauges: Annotated[Gauges, provided(Gauges)]) -> Activity:
    return await gauges.read()


@router.patch("/site", status_code=204)
async def edit_site(body: SiteChange, database: TheDatabase, me: Me) -> None:
    async with database.write() as connection:
        await change_site(connection, me.id, body)


@router.get("/invitations")
async def list_invitations(database: TheDatabase, url: SiteUrl) -> list[invitations.SiteInvitation]:
    """Those that can still be used."""
    async with database.read() as connection:
        return await invitations.open_invitations(connection, url)


@router.post("/invitations", status_code=201)
async def make_invitation(
    body: NewInvitation, database: TheDatabase, me: Me, url: SiteUrl
) -> invitations.SiteInvitation:
    """It lasts 30 days."""
    label = one_line(body.label)
    async with database.write() as connection:
        return await invitations.invite(connection, me.id, label, body.most_uses, url)


@router.delete("/invitations/{invitation_id}", status_code=204)
async def withdraw_invitation(invitation_id: Id, database: TheDatabase, me: Me) -> None:
    """Those who came by it stay."""
    async with database.write() as connection:
        await invitations.withdraw(connection, me.id, invitation_id)


@router.get("/clubs")
async def list_all_clubs(
    database: TheDatabase, name: Annotated[str, Query(max_length=100)] = ""
) -> list[ClubFile]:
    """Up to 50 that have `name` anywhere in theirs."""
    async with database.read() as connection:
        return await clubs_named(connection, name)


@router.delete("/clubs/{club_id}", status_code=204)
async def close_any_club(club_id: Id, database: TheDatabase, me: Me) -> None:
    async with database.write() as connection:
        await shut_club(connection, me.id, club_id)


@router.post("/backup", status_code=204)
async def unlock_backup(
    body: PasswordProof, request: Request, downloads: TheDownloads, own: OwnPassword, me: Me
) -> None:
    """Lets this session download backups for five minutes."""
    await own.check(body.password)
    await downloads.unlock(me.id, token_in(request))


@router.get(
    "/backup", response_class=StreamingResponse, responses={200: {"content": {_SQLITE: {}}}}
)
async def download_backup(request: Request, downloads: TheDownloads, me: Me) -> StreamingResponse:
    """The file that `knockwood admin backup` writes."""
    size, chunks = await downloads.start(me.id, token_in(request))
    name = f"knockwood-{datetime.now(UTC):%Y-%m-%d}.sqlite3"
    headers = {**saved_as(name), "Content-Length": str(size)}
    return StreamingResponse(chunks, media_type=_SQLITE, headers=headers)


@router.get("/log")
async def show_admin_log(
    database: TheDatabase, before: Annotated[int | None, Query(ge=0, le=2**53)] = None
) -> list[LoggedAction]:
    """Fifty at a time, the newest first. `before` is an entry's id."""
    async with database.read() as connection:
        return await logged_actions(connection, before)
