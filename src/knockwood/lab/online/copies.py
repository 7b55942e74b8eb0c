"""Copies of one arena player, so that a slow move in one match holds up no other."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeAlias

from knockwood.game.moves import Move
from knockwood.game.view import View
from knockwood.lab.players import Player
from knockwood.lab.process import ForfeitError

Choose: TypeAlias = Callable[[View], Awaitable[Move]]


class Copies:
    def __init__(self, name: str, seed: int | None, move_seconds: float, most: int) -> None:
        self._name = name
        self._seed = seed
        self._move_seconds = move_seconds
        self._threads = ThreadPoolExecutor(most)
        self._all: list[Player] = []
        # Kept for the next match, since a program may be slow to start.
        self._idle: list[Player] = []

    @contextmanager
    def borrow(self) -> Iterator[Choose]:
        if not self._idle:
            self._all.append(Player(self._name, "bot", self._move_seconds))
            self._idle.append(self._all[-1])
        player = self._idle.pop()
        strategy = player.strategy(secrets.randbits(32) if self._seed is None else self._seed)

        def choose(view: View) -> Move:
            try:
                return strategy.choose(view)
            except ForfeitError:
                # It starts afresh at its next move, and a late answer is not taken for that one.
                player.stop()
                raise

        try:
            yield lambda view: asyncio.wrap_future(self._threads.submit(choose, view))
        finally:
            self._idle.append(player)

    def stop(self) -> None:
        for player in self._all:
            player.stop()
        self._threads.shutdown(wait=False, cancel_futures=True)
