"""Records and replays."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import APIRouter, Request
from pydantic import Field

from knockwood.record.reading import read_record
from knockwood.server.accounts.sessions import Me
from knockwood.server.ids import Id
from knockwood.server.review.stored_records import (
    MatchRecord,
    own_finished_seat,
    record_from,
    set_shared,
    shared_seat,
)
from knockwood.server.site import ThisSite
from knockwood.server.web.bodies import Body
from knockwood.server.web.rate_limits import Limit
from knockwood.table.outline import Outline, outline_of
from knockwood.table.replays import Frame, frames_of

router = APIRouter(tags=["records"])

_FILE: Final = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


class WithRecord(Body):
    record: Annotated[str, Field(description="The text of a .gin record.")]


class ReplayedHand(WithRecord):
    hand: Annotated[int, Field(ge=1)]
    seat: Annotated[int, Field(ge=0, le=1)]


@dataclass
class Share:
    code: str


@router.get("/matches/{match_id}/record")
async def match_record(match_id: Id, site: ThisSite, me: Me) -> MatchRecord:
    """A finished match of yours. `outline.record` is the .gin file."""
    site.limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    async with site.database.read() as connection:
        return await record_from(connection, await own_finished_seat(connection, match_id, me.id))


@router.put("/matches/{match_id}/share")
async def share_match(match_id: Id, site: ThisSite, me: Me) -> Share:
    """Let anyone who has the code see a finished match of yours, with both hands."""
    return Share(await set_shared(site.database, match_id, me.id, shared=True))


@router.delete("/matches/{match_id}/share", status_code=204)
async def stop_sharing(match_id: Id, site: ThisSite, me: Me) -> None:
    await set_shared(site.database, match_id, me.id, shared=False)


@router.get("/replays/{code}")
async def shared_record(code: Id, site: ThisSite, me: Me) -> MatchRecord:
    site.limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    async with site.database.read() as connection:
        return await record_from(connection, await shared_seat(connection, code))


@router.post("/records/outline", openapi_extra={"requestBody": _FILE})
async def outline_file(request: Request, site: ThisSite, me: Me) -> Outline:
    """Read a .gin file, however it was saved. Nothing is stored."""
    site.limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    file = await request.body()
    return await asyncio.to_thread(lambda: outline_of(read_record(file)))


@router.post("/records/replay")
async def replay_hand(body: ReplayedHand, site: ThisSite, me: Me) -> list[Frame]:
    """One hand from one seat: as it was dealt, and after each move."""
    site.limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    return await asyncio.to_thread(
        lambda: frames_of(read_record(body.record), body.hand, body.seat)
    )
