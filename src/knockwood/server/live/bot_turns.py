"""Asks bots for their moves, off the event loop. Turns that are waiting are thought together."""

import asyncio
import logging
from typing import Final, NamedTuple

from knockwood.game.moves import Move
from knockwood.game.view import View
from knockwood.server.live.packed_turns import pack, think
from knockwood.server.runtime.tasks import Tasks
from knockwood.server.runtime.workers import MOVES
from knockwood.table.clock import move_on_timeout

log = logging.getLogger(__name__)

MOST_AT_ONCE: Final = 64
"""A hint waits behind one batch at most, so this bounds its wait."""
# A trip to the worker costs as much as several turns, so a busy server lets more turns join.
_GATHERING_SECONDS: Final = 0.015


class _Turn(NamedTuple):
    level: str
    view: View
    answer: asyncio.Future[Move]


class BotTurns:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        # Bounded by the number of live matches, since each waits for its move.
        self._waiting: list[_Turn] = []
        self._thinking = False

    def move(self, level: str, view: View) -> asyncio.Future[Move]:
        """Always a legal move: a simple one, if the bot gives none."""
        answer: asyncio.Future[Move] = asyncio.get_running_loop().create_future()
        if len(view.legal) == 1:
            answer.set_result(view.legal[0])
            return answer
        self._waiting.append(_Turn(level, view, answer))
        if not self._thinking:
            self._thinking = True
            self._tasks.spawn(self._work_through())
        return answer

    async def _work_through(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
                await _answer(batch)
                crowded = len(batch) > 1 or self._waiting
                if crowded and len(self._waiting) < MOST_AT_ONCE:
                    await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            self._thinking = False


async def _answer(batch: list[_Turn]) -> None:
    try:
        places = await MOVES.run("bots", think, [pack(turn.level, turn.view) for turn in batch])
        moves = [turn.view.legal[place] for turn, place in zip(batch, places, strict=True)]
    except Exception:
        if half := len(batch) // 2:
            # Halving finds the turn at fault, even one that ends the process, and spares the rest.
            await _answer(batch[:half])
            await _answer(batch[half:])
            return
        log.exception("The %s bot gave no move, so it plays a simple one", batch[0].level)
        moves = [move_on_timeout(batch[0].view)]
    for turn, move in zip(batch, moves, strict=True):
        if not turn.answer.cancelled():
            turn.answer.set_result(move)
