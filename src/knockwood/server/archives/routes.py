"""Download my matches."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from knockwood.server.archives.own_matches import OwnMatches
from knockwood.server.web.attachments import saved_as
from knockwood.server.web.dependencies import provided
from knockwood.server.web.visitors import Me

router = APIRouter(prefix="/account", tags=["account"])

TheOwnMatches = Annotated[OwnMatches, provided(OwnMatches)]


@dataclass
class ArchiveSize:
    matches: int


@router.get("/archive")
async def archive_size(own: TheOwnMatches, me: Me) -> ArchiveSize:
    """How many matches `archive.zip` would hold. This is refused whenever that would be."""
    return ArchiveSize(await own.count(me.id))


@router.get(
    "/archive.zip",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/zip": {}}}},
)
async def download_archive(own: TheOwnMatches, me: Me) -> StreamingResponse:
    """Each finished match of yours as a .gin file, oldest first."""
    headers = saved_as("knockwood-matches.zip")
    return StreamingResponse(own.archive(me.id), media_type="application/zip", headers=headers)
