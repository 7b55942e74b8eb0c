"""A player's answers to puzzles, which their devices share through the server."""

from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from knockwood.server.puzzles.answers import PuzzleAnswer, answers_json, store_answers
from knockwood.server.runtime.bodies import Body
from knockwood.server.runtime.ids import Id
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.web.dependencies import TheDatabase, TheLimits
from knockwood.server.web.visitors import Me

router = APIRouter(prefix="/me/puzzle-answers", tags=["puzzles"])


class PuzzleAnswers(Body):
    player: Annotated[Id, Field(description="Who gave them, in case another tab has signed out.")]
    answers: Annotated[list[PuzzleAnswer], Field(min_length=1, max_length=100)]


@router.get("", response_model=list[PuzzleAnswer])
async def puzzle_answers(database: TheDatabase, limits: TheLimits, me: Me) -> Response:
    """Oldest first."""
    limits.spend(Limit.PUZZLE_ANSWERS_PER_PLAYER, me.id)
    return StreamingResponse(answers_json(database, me.id), media_type="application/json")


@router.post("", status_code=204)
async def send_puzzle_answers(
    body: PuzzleAnswers, database: TheDatabase, limits: TheLimits, me: Me
) -> None:
    """Of two answers to one puzzle on one day, the earlier stands. So sending again is safe."""
    limits.spend(Limit.PUZZLE_ANSWERS_PER_PLAYER, me.id)
    if body.player != me.id:
        raise ConflictError("puzzles.other_player", "These answers are another player's.")
    await store_answers(database, me.id, body.answers)
