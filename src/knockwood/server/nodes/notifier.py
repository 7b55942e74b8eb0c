"""Tells other nodes where to look, through LISTEN and NOTIFY. A notice may be lost.

Each node has a channel of its own, and is told only of the matches and players that it serves.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Literal, TypeAlias

import asyncpg

from knockwood.server.nodes.leases import LIVING_NODES
from knockwood.server.nodes.who_is_online import news_concerns
from knockwood.server.runtime.tasks import Backlog, Tasks

Topic: TypeAlias = Literal["moves", "presence", "player", "seated", "news"]

_CHANNEL: Final = "knockwood_"
# A notification holds 8,000 bytes, and a notice takes 41 at most.
_NOTICES_PER_NOTIFICATION: Final = 150

_NOTIFY: Final = f"""
WITH notices AS (
    SELECT notice, split_part(notice, ':', 1) AS topic, split_part(notice, ':', 2) AS key
    FROM unnest($2::text[]) AS notice
), living AS ({LIVING_NODES}), addressed AS (
    SELECT node_id, notice FROM notices, LATERAL (
        SELECT node_id FROM presence WHERE match_id = key
        UNION SELECT node_id FROM matches WHERE id = key
    ) AS serving WHERE topic IN ('moves', 'presence')
    UNION ALL
    SELECT living.id, notice FROM living, notices JOIN news ON news.id = key
    WHERE topic = 'news' AND living.id <> $1 AND {news_concerns("living.id")}
    UNION ALL
    -- Nothing records where a spectator is. These are rare, so every node hears of them.
    SELECT living.id, notice FROM living, notices WHERE topic IN ('player', 'seated')
)
SELECT pg_notify('{_CHANNEL}' || node_id, string_agg(notice, ' '))
FROM addressed WHERE node_id <> $1 GROUP BY node_id
"""


class Notifier:
    def __init__(
        self,
        pool: asyncpg.Pool,
        node_id: str,
        tasks: Tasks,
        on_notice: Callable[[str, list[str]], None],
    ) -> None:
        self._pool = pool
        self._node_id = node_id
        self._on_notice = on_notice
        self._unsent = Backlog(tasks, self._notify, _NOTICES_PER_NOTIFICATION)

    def send(self, topic: Topic, key: str) -> None:
        """Call after the commit. Inside it, NOTIFY would lock out every other node's commits."""
        self._unsent.add([f"{topic}:{key}"])

    async def listen(self, check_seconds: float) -> None:
        """Pass notices on, until the connection fails."""
        channel = _CHANNEL + self._node_id
        async with self._pool.acquire() as connection:
            try:
                await connection.add_listener(channel, self._heard)
                while True:
                    await asyncio.sleep(check_seconds)
                    # Saying it again changes nothing, but shows whether the connection is alive.
                    await connection.execute(f'LISTEN "{channel}"')
            finally:
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()

    async def _notify(self, notices: list[str]) -> None:
        await self._pool.execute(_NOTIFY, self._node_id, notices)

    def _heard(self, _connection: object, _process: int, _channel: str, notices: str) -> None:
        keys = defaultdict(list)
        for notice in notices.split():
            topic, _, key = notice.partition(":")
            keys[topic].append(key)
        for topic in keys:
            self._on_notice(topic, keys[topic])
