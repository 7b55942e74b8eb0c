"""Reviews, hints and trying again: all withheld while the player has a clock running."""

from typing import Annotated, Final

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field
from sqlalchemy import select

from knockwood.coach.hints import Hint, hint_for
from knockwood.coach.review import Review
from knockwood.server.accounts.sessions import Me
from knockwood.server.ids import Id
from knockwood.server.play.stored_matches import no_such_match
from knockwood.server.review import jobs
from knockwood.server.review.answers import json_answer, review_json
from knockwood.server.review.routes import WithRecord
from knockwood.server.site import ThisSite
from knockwood.server.store.tables import matches, seats
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit
from knockwood.server.workers import MOVES, RECORDS
from knockwood.table.replays import Retry

_MOST_RETRIED_MOVES: Final = 1000


async def _no_clock_running(site: ThisSite, me: Me) -> None:
    clocked = (
        select(matches.c.id)
        .join_from(seats, matches)
        .where(seats.c.player_id == me.id, seats.c.finished_at.is_(None))
        .where(matches.c.time_control.is_not(None))
    )
    async with site.database.read() as connection:
        if await connection.scalar(clocked.limit(1)):
            raise RefusalError(
                409, "coach.withheld", "The coach is away until your timed match is over."
            )


router = APIRouter(tags=["coach"], dependencies=[Depends(_no_clock_running)])


class RetriedHand(WithRecord):
    hand: Annotated[int, Field(ge=1)]
    step: Annotated[int, Field(ge=0, description="How many of the hand's moves to keep.")]
    moves: Annotated[
        list[str],
        Field(max_length=_MOST_RETRIED_MOVES, description="The last answer's, then your new one."),
    ]


@router.get("/coach", status_code=204)
async def coach_available() -> None:
    """Refuses while the coach is withheld. The app asks before it uses the device's own coach."""


@router.post("/records/review", response_model=Review)
async def review_record(body: WithRecord, request: Request, site: ThisSite, me: Me) -> Response:
    site.limits.spend(Limit.COACHING_PER_PLAYER, me.id)
    return await json_answer(request, review_json(me.id, body.record))


@router.post("/records/retry", response_model=Retry)
async def retry_hand(body: RetriedHand, request: Request, site: ThisSite, me: Me) -> Response:
    """Play a hand on from any point, against `master`. Nothing is stored."""
    site.limits.spend(Limit.HINTS_PER_PLAYER, me.id)
    work = RECORDS.run(me.id, jobs.retry_json, body.record, body.hand, body.step, body.moves)
    return await json_answer(request, work)


@router.post("/matches/{match_id}/hint")
async def take_hint(match_id: Id, site: ThisSite, me: Me) -> Hint:
    """In practice only, on your turn. The match's history counts it."""
    site.limits.spend(Limit.HINTS_PER_PLAYER, me.id)
    own = select(seats.c.seat).where(seats.c.match_id == match_id, seats.c.player_id == me.id)
    async with site.database.read() as connection:
        seat = await connection.scalar(own)
    if seat is None:
        raise no_such_match()
    async with site.live.hold(match_id) as live:
        await live.submit(seat, "hint")
        match = live.table.match
    if match is None or match.turn != seat:
        raise RefusalError(409, "table.stale", "The table has moved on.")
    return await MOVES.run(me.id, hint_for, match.view(seat))
