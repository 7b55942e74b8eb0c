"""Processes for the bots and the coach. A thread would take turns with the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Final, TypeVar, TypeVarTuple

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Thinker:
    """One process, started when it is first needed and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        """The process imports `work`'s module, so keep that free of the server's libraries."""
        try:
            return await self._run(work, *arguments)
        except BrokenExecutor:
            return await self._run(work, *arguments)

    async def _run(self, work: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        spawn = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(1, spawn, _settle_in)
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise


def _settle_in() -> None:
    def end_with_the_server() -> None:
        server = multiprocessing.parent_process()
        assert server is not None
        server.join()
        os._exit(0)

    # Ctrl+C reaches this process too, but it is for the server to stop us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_server, daemon=True).start()


# Apart, so that no bot's move waits behind a review.
BOTS: Final = Thinker()
COACH: Final = Thinker()
