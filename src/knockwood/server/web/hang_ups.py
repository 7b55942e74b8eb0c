"""Drops work that nobody is waiting for."""

import asyncio
from collections.abc import Coroutine
from typing import TypeVar

from starlette.requests import Request

from knockwood.server.runtime.refusals import RefusalError

Answer = TypeVar("Answer")


async def unless_hung_up(request: Request, work: Coroutine[None, None, Answer]) -> Answer:
    """Cancels `work` if the client goes first. The request's body must have been read."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    listening, working = asyncio.create_task(hang_up()), asyncio.create_task(work)
    try:
        await asyncio.wait([listening, working], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise RefusalError("request.abandoned", "The client stopped waiting for the answer.")
    finally:
        listening.cancel()
        working.cancel()
