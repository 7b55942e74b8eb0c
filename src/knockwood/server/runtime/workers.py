"""Processes for long computations. A thread would take turns with the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, Final, TypeVar, TypeVarTuple

from knockwood.server.runtime.turns import Turns

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_STARTING_SECONDS: Final = 30


class Worker:
    """One process, started when it is first needed and again if it dies or stops answering.

    Owners take turns, one job each. A job whose caller is cancelled while it waits is never run.
    """

    def __init__(self, patience_seconds: float, niceness: int = 0) -> None:
        self.patience_seconds = patience_seconds
        self.niceness = niceness
        self._process: _Process | None = None
        self._owners = Turns(at_once=1)
        # One job runs and one is on its way, so that the process never waits for the event loop.
        self._jobs = Turns(at_once=2)

    async def run(
        self, owner: str, work: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        """The process imports `work`'s module, so keep that free of the server's libraries."""
        async with self._owners.of(owner), self._jobs.of(self):
            try:
                return await self._run(work, *arguments)
            except BrokenExecutor:
                return await self._run(work, *arguments)

    async def _run(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        process = self._process = self._process or _Process(self.niceness)
        try:
            job = process.pool.submit(work, *arguments)
            seconds = max(self.patience_seconds, 0 if process.has_answered else _STARTING_SECONDS)
            watchdog = asyncio.get_running_loop().call_later(seconds, process.kill_if_stuck, job)
            try:
                return await asyncio.wrap_future(job)
            finally:
                # Otherwise the caller has gone, and the watchdog stays for the next one's sake.
                if job.done():
                    watchdog.cancel()
                    process.has_answered |= not job.cancelled()
        except BrokenExecutor:
            if self._process is process:
                self._process = None
            raise


class _Process:
    def __init__(self, niceness: int) -> None:
        others = set(multiprocessing.active_children())
        self.pool = _new_pool(niceness)
        self.has_answered = False
        # The pool starts its process with its first job, and offers no way to kill it.
        self.pool.submit(int)
        self._children = set(multiprocessing.active_children()) - others

    def kill_if_stuck(self, job: Future[Any]) -> None:
        if not job.done():
            log.warning("A worker process has stopped answering, and is being replaced")
            for child in self._children:
                child.kill()


async def in_new_process(work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
    """For rare work that may take minutes. The process ends with it."""
    pool = _new_pool()
    try:
        return await asyncio.wrap_future(pool.submit(work, *arguments))
    finally:
        pool.shutdown(wait=False)


def _new_pool(niceness: int = 0) -> ProcessPoolExecutor:
    # The process inherits this. NumPy's own threads would spin on the event loop's core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, _prepare_process, (niceness,))


def _prepare_process(niceness: int) -> None:
    def end_with_the_server() -> None:
        server = multiprocessing.parent_process()
        assert server is not None
        server.join()
        os._exit(0)

    if sys.platform != "win32":
        os.nice(niceness)
    # Ctrl+C reaches this process too, but it is for the server to stop us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_server, daemon=True).start()


MOVES: Final = Worker(patience_seconds=4)
"""Bots' moves and hints, which take milliseconds and must never wait behind a review."""
RECORDS: Final = Worker(patience_seconds=10)
"""Whatever takes longer: records, reviews, uploads and pictures."""
BACKGROUND: Final = Worker(patience_seconds=300, niceness=19)
"""What nobody is waiting for. The system runs it in the time that the others leave."""
