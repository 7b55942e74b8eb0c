"""Answers that the worker process writes."""

from collections.abc import Coroutine
from typing import Final

from fastapi import Request, Response

from knockwood.coach.review import Decision
from knockwood.server.review import jobs
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.web.hang_ups import unless_hung_up

_DECISIONS_PER_JOB: Final = 64


async def json_answer(request: Request, work: Coroutine[None, None, bytes]) -> Response:
    return Response(await unless_hung_up(request, work), media_type="application/json")


async def review_json(player_id: str, text: str) -> bytes:
    """In parts, so that others get their turns, and an unwanted review stops early."""
    decisions: list[Decision] = []
    count = await RECORDS.run(player_id, jobs.count_decisions, text)
    for start in range(0, count, _DECISIONS_PER_JOB):
        part = slice(start, start + _DECISIONS_PER_JOB)
        decisions += await RECORDS.run(player_id, jobs.review_part, text, part)
    return await RECORDS.run(player_id, jobs.review_json, text, decisions)
