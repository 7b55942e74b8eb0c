"""Progress, mistakes and the judging of puzzles: all withheld while a clock is running."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from knockwood.coach.mistakes import MOST_POSITION_LENGTH, Mistake
from knockwood.server.progress import jobs
from knockwood.server.progress.reviewer import OwnMistakes, Reviewer
from knockwood.server.progress.summary import Progress
from knockwood.server.review.answers import json_answer
from knockwood.server.review.routes.coach import no_clock_running
from knockwood.server.review.routes.records import TheFinished, WithRecord
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.web.dependencies import TheLimits, provided
from knockwood.server.web.visitors import Me
from knockwood.table.messages import Update
from knockwood.table.puzzles import Verdict

router = APIRouter(tags=["progress"], dependencies=[Depends(no_clock_running)])

TheReviewer = Annotated[Reviewer, provided(Reviewer)]


class RecordedSeat(WithRecord):
    seat: Annotated[int, Field(ge=0, le=1)]


class PuzzlePosition(Body):
    position: Annotated[str, Field(max_length=MOST_POSITION_LENGTH)]
    rules: Annotated[str, Field(max_length=500, description="As a record writes them.")]


class PuzzleMove(PuzzlePosition):
    move: Annotated[str, Field(max_length=100)]


@router.get("/me/progress")
async def own_progress(reviewer: TheReviewer, limits: TheLimits, me: Me) -> Progress:
    """Asking sets the coach to work on your recent matches. Ask again while any are `waiting`."""
    limits.spend(Limit.PROGRESS_PER_PLAYER, me.id)
    return await reviewer.progress(me.id)


@router.get("/me/mistakes")
async def own_mistakes(reviewer: TheReviewer, limits: TheLimits, me: Me) -> OwnMistakes:
    """The clear errors in your recent matches. Ask again while any are `waiting`."""
    limits.spend(Limit.PROGRESS_PER_PLAYER, me.id)
    return await reviewer.mistakes(me.id)


@router.get("/me/mistakes/{match_id}", response_model=list[Mistake])
async def mistakes_in_match(
    match_id: Id, request: Request, finished: TheFinished, limits: TheLimits, me: Me
) -> Response:
    """As for its record, less the moves that the clock made or that came after a hint."""
    limits.spend(Limit.COACHING_PER_PLAYER, me.id)
    match = await finished.own(match_id, me.id)
    return await json_answer(request, RECORDS.run(me.id, jobs.own_mistakes_json, match))


@router.post("/records/mistakes", response_model=list[Mistake])
async def mistakes_in_record(
    body: RecordedSeat, request: Request, limits: TheLimits, me: Me
) -> Response:
    """One seat's clear errors, the costliest first. Nothing is stored."""
    limits.spend(Limit.COACHING_PER_PLAYER, me.id)
    work = RECORDS.run(me.id, jobs.mistakes_json, body.record, body.seat)
    return await json_answer(request, work)


@router.post("/puzzles/table", response_model=Update)
async def pose_puzzle(
    body: PuzzlePosition, request: Request, limits: TheLimits, me: Me
) -> Response:
    """The position as seat 0 sees it, with no word of the answer."""
    limits.spend(Limit.RECORDS_PER_PLAYER, me.id)
    work = RECORDS.run(me.id, jobs.posed_json, body.position, body.rules)
    return await json_answer(request, work)


@router.post("/puzzles/verdict", response_model=Verdict)
async def judge_answer(body: PuzzleMove, request: Request, limits: TheLimits, me: Me) -> Response:
    """Nothing is stored."""
    limits.spend(Limit.HINTS_PER_PLAYER, me.id)
    work = RECORDS.run(me.id, jobs.verdict_json, body.position, body.rules, body.move)
    return await json_answer(request, work)
