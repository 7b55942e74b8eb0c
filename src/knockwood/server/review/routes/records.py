"""Records and replays."""

from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import APIRouter, Request, Response
from pydantic import Field

from knockwood.server.review import jobs
from knockwood.server.review.answers import json_answer
from knockwood.server.review.stored_records import FinishedMatches, set_shared
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.web.dependencies import TheDatabase, TheLimits, provided
from knockwood.server.web.visitors import FOR_BOTS, Me
from knockwood.table.outline import Outline
from knockwood.table.replays import Frame

router = APIRouter(tags=["records"])

TheFinished = Annotated[FinishedMatches, provided(FinishedMatches)]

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


@router.get("/matches/{match_id}/record", response_model=jobs.MatchRecord, tags=[FOR_BOTS])
async def match_record(
    match_id: Id, request: Request, finished: TheFinished, limits: TheLimits, me: Me
) -> Response:
    """A finished match of yours. `outline.record` is the .gin file."""
    limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    match = await finished.own(match_id, me.id)
    return await json_answer(request, RECORDS.run(me.id, jobs.match_record_json, match))


@router.put("/matches/{match_id}/share")
async def share_match(match_id: Id, database: TheDatabase, me: Me) -> Share:
    """Let anyone who has the code see a finished match of yours, with both hands."""
    return Share(await set_shared(database, match_id, me.id, shared=True))


@router.delete("/matches/{match_id}/share", status_code=204)
async def stop_sharing(match_id: Id, database: TheDatabase, me: Me) -> None:
    await set_shared(database, match_id, me.id, shared=False)


@router.get("/replays/{code}", response_model=jobs.MatchRecord)
async def shared_record(
    code: Id, request: Request, finished: TheFinished, limits: TheLimits, me: Me
) -> Response:
    limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    match = await finished.shared(code)
    return await json_answer(request, RECORDS.run(me.id, jobs.match_record_json, match))


@router.post("/records/outline", response_model=Outline, openapi_extra={"requestBody": _FILE})
async def outline_file(request: Request, limits: TheLimits, me: Me) -> Response:
    """Read a .gin file, however it was saved. Nothing is stored."""
    limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    return await json_answer(request, RECORDS.run(me.id, jobs.outline_json, await request.body()))


@router.post("/records/replay", response_model=list[Frame])
async def replay_hand(body: ReplayedHand, request: Request, limits: TheLimits, me: Me) -> Response:
    """One hand from one seat: as it was dealt, and after each move."""
    limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    work = RECORDS.run(me.id, jobs.frames_json, body.record, body.hand, body.seat)
    return await json_answer(request, work)
