"""Tells the other nodes where to look, through LISTEN and NOTIFY. A hint may be lost."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Literal, TypeAlias

import asyncpg

from knockwood.server.tasks import Backlog, Tasks

Topic: TypeAlias = Literal["moves", "company", "player", "seated"]

CHANNEL: Final = "knockwood"
# A notification holds 8,000 bytes, and a hint takes 41 at most.
_HINTS_PER_NOTIFICATION: Final = 150


class Hints:
    def __init__(
        self,
        pool: asyncpg.Pool,
        node_id: str,
        tasks: Tasks,
        on_hint: Callable[[str, list[str]], None],
    ) -> None:
        self._pool = pool
        self._node_id = node_id
        self._on_hint = on_hint
        self._unsent = Backlog(tasks, self._notify, _HINTS_PER_NOTIFICATION)

    def send(self, topic: Topic, key: str) -> None:
        """Call after the commit. Inside it, NOTIFY would lock out every other node's commits."""
        self._unsent.add([f"{topic}:{key}"])

    async def listen(self, check_seconds: float) -> None:
        """Pass hints on, until the connection fails."""
        async with self._pool.acquire() as connection:
            try:
                await connection.add_listener(CHANNEL, self._heard)
                while True:
                    await asyncio.sleep(check_seconds)
                    # Saying it again changes nothing, but shows whether the connection is alive.
                    await connection.execute(f"LISTEN {CHANNEL}")
            finally:
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()

    async def _notify(self, hints: list[str]) -> None:
        payload = " ".join([self._node_id, *hints])
        await self._pool.execute("SELECT pg_notify($1, $2)", CHANNEL, payload)

    def _heard(self, _connection: object, _process: int, _channel: str, payload: str) -> None:
        sender, _, hints = payload.partition(" ")
        if sender != self._node_id:
            keys = defaultdict(list)
            for hint in hints.split():
                topic, _, key = hint.partition(":")
                keys[topic].append(key)
            for topic in keys:
                self._on_hint(topic, keys[topic])
