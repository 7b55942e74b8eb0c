"""Reviews, hints, the board and trying again: all withheld while the player has a clock running."""

from typing import Annotated, Final, TypeAlias

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from knockwood.coach.board.analysis import Analysis
from knockwood.coach.board.position import LONGEST_TEXT
from knockwood.coach.hints import Hint
from knockwood.coach.review import Review
from knockwood.server.review import jobs
from knockwood.server.review.answers import json_answer, review_json
from knockwood.server.review.hints import check_coach_available, give_hint
from knockwood.server.review.routes.records import WithRecord
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.web.dependencies import TheDatabase, TheLimits, TheLiveMatches
from knockwood.server.web.visitors import Me
from knockwood.table.replays import Retry

_MOST_RETRIED_MOVES: Final = 1000

_Moves: TypeAlias = Annotated[
    list[str],
    Field(max_length=_MOST_RETRIED_MOVES, description="The last answer's, then your new one."),
]


async def no_clock_running(database: TheDatabase, me: Me) -> None:
    await check_coach_available(database, me.id)


router = APIRouter(tags=["coach"], dependencies=[Depends(no_clock_running)])


class RetriedHand(WithRecord):
    hand: Annotated[int, Field(ge=1)]
    step: Annotated[int, Field(ge=0, description="How many of the hand's moves to keep.")]
    moves: _Moves


class PositionToAnalyse(Body):
    position: Annotated[
        str, Field(max_length=LONGEST_TEXT, description="As in a link to the analysis board.")
    ]


class PlayedPosition(PositionToAnalyse):
    seed: Annotated[int, Field(ge=0, lt=2**32, description="Deals the cards that are hidden.")]
    moves: _Moves


@router.get("/coach", status_code=204)
async def coach_available() -> None:
    """Refuses while the coach is withheld. The app asks before it uses the device's own coach."""


@router.post("/records/review", response_model=Review)
async def review_record(body: WithRecord, request: Request, limits: TheLimits, me: Me) -> Response:
    limits.spend(Limit.COACHING_PER_PLAYER, me.id)
    return await json_answer(request, review_json(me.id, body.record))


@router.post("/records/retry", response_model=Retry)
async def retry_hand(body: RetriedHand, request: Request, limits: TheLimits, me: Me) -> Response:
    """Play a hand on from any point, against `master`. Nothing is stored."""
    limits.spend(Limit.HINTS_PER_PLAYER, me.id)
    work = RECORDS.run(me.id, jobs.retry_json, body.record, body.hand, body.step, body.moves)
    return await json_answer(request, work)


@router.post("/analysis", response_model=Analysis)
async def analyse(body: PositionToAnalyse, request: Request, limits: TheLimits, me: Me) -> Response:
    """Every legal move, ranked, and a map of the cards. An impossible position is refused."""
    limits.spend(Limit.ANALYSES_PER_PLAYER, me.id)
    return await json_answer(request, RECORDS.run(me.id, jobs.analysis_json, body.position))


@router.post("/analysis/play", response_model=Retry)
async def play_on(body: PlayedPosition, request: Request, limits: TheLimits, me: Me) -> Response:
    """Play a position to the end of its hand, against `master`. Nothing is stored."""
    limits.spend(Limit.ANALYSES_PER_PLAYER, me.id)
    work = RECORDS.run(me.id, jobs.play_on_json, body.position, body.seed, body.moves)
    return await json_answer(request, work)


@router.post("/matches/{match_id}/hint")
async def take_hint(
    match_id: Id, database: TheDatabase, live: TheLiveMatches, limits: TheLimits, me: Me
) -> Hint:
    """In practice only, on your turn. The match's history counts it."""
    limits.spend(Limit.HINTS_PER_PLAYER, me.id)
    return await give_hint(database, live, match_id, me.id)
