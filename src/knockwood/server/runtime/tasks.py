"""An owner for background work, so that none is lost, silent or left running."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import islice
from typing import Final

from knockwood.server.store.database import STORE_ERRORS

log = logging.getLogger(__name__)

_RETRY_SECONDS: Final = 0.5


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            succeeded = True
            while True:
                succeeded = await _attempt(work(), quietly=not succeeded)
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)


class Backlog:
    """Keys that need the same work. It runs on one batch at a time, and again if it fails."""

    def __init__(
        self, tasks: Tasks, work: Callable[[list[str]], Awaitable[None]], batch_size: int
    ) -> None:
        self._tasks = tasks
        self._work = work
        self._batch_size = batch_size
        self._waiting: dict[str, None] = {}
        self._working = False

    def add(self, keys: Iterable[str]) -> None:
        self._waiting.update(dict.fromkeys(keys))
        if self._waiting and not self._working:
            self._working = True
            self._tasks.spawn(self._work_through())

    async def _work_through(self) -> None:
        succeeded = True
        while batch := list(islice(self._waiting, self._batch_size)):
            for key in batch:
                del self._waiting[key]
            if not (succeeded := await _attempt(self._work(batch), quietly=not succeeded)):
                self.add(batch)
                await asyncio.sleep(_RETRY_SECONDS)
        self._working = False


async def _attempt(work: Awaitable[None], quietly: bool) -> bool:
    """Whether it succeeded. An outage is logged when it begins, and not at every try."""
    try:
        await work
    except STORE_ERRORS as error:
        if not quietly:
            log.warning("Background work is waiting for the database: %r", error)
    except Exception:
        log.exception("Background work failed, and will run again")
    else:
        return True
    return False
