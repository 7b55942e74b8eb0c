"""News among several nodes. It is a row, so that a lost NOTIFY or a killed node only delays it."""

import json
from collections.abc import Collection, Iterable
from typing import Final

from sqlalchemy import insert, literal_column

from knockwood.server.news.news import BATCH, News
from knockwood.server.news.topics import Change
from knockwood.server.nodes.leases import NOW
from knockwood.server.nodes.notifier import Notifier
from knockwood.server.nodes.who_is_online import WhoIsOnline, news_concerns
from knockwood.server.runtime.clock import MINUTE, SECOND, now
from knockwood.server.runtime.ids import new_id
from knockwood.server.runtime.registry import Registry
from knockwood.server.runtime.tasks import Backlog, Tasks
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables.notices import news

# Rows are not committed in the order of their times, so recent ones are read again and told once.
_WINDOW: Final = 15 * SECOND
_LONGEST_COMMIT: Final = 5 * SECOND

_BY_KEY: Final = "SELECT changes FROM news WHERE id = ANY($1)"
_RECENT: Final = f"""
WITH cleared AS (
    DELETE FROM news WHERE id = ANY(ARRAY(
        SELECT id FROM news WHERE at < {NOW} - {MINUTE} FOR UPDATE SKIP LOCKED
    ))
)
SELECT id FROM news WHERE at > {NOW} - {_WINDOW} AND node_id <> $1 AND {news_concerns("$1")}
"""
# Those that passed a player by, between their tab's opening and its being on record.
_LATEST: Final = f"""
SELECT id FROM news WHERE at > {NOW} - {SECOND} AND node_id <> $1 AND {news_concerns("$1")}
"""


class SharedNews(News):
    def __init__(
        self, database: Database, registry: Registry, tasks: Tasks, node_id: str, notifier: Notifier
    ) -> None:
        super().__init__(database, registry, tasks)
        assert database.direct is not None
        self._pool = database.direct
        self._node_id = node_id
        self._notifier = notifier
        self._online = WhoIsOnline(self._pool, node_id, self.tabs)
        self._heard: dict[str, int] = {}
        self._polled_at = now()
        self._to_read = Backlog(tasks, self._read, BATCH)
        self._to_store = Backlog(tasks, self._store_late, 10 * BATCH)
        self._to_record = Backlog(tasks, self._record, BATCH)
        self._unannounced: set[str] = set()

    async def online_among(self, player_ids: Iterable[str]) -> set[str]:
        asked = set(player_ids)
        here = await super().online_among(asked)
        return here | await self._online.elsewhere(asked - here)

    async def looking_among(self, player_ids: Iterable[str]) -> set[str]:
        asked = set(player_ids)
        here = await super().looking_among(asked)
        return here | await self._online.elsewhere(asked - here, only_looking=True)

    def hear(self, keys: Iterable[str]) -> None:
        fresh = [key for key in keys if key not in self._heard]
        self._heard.update(dict.fromkeys(fresh, now()))
        self._to_read.add(fresh)

    async def poll(self) -> None:
        """Find whatever a lost notification would have told us, and who went down with a node."""
        began = now()
        self.hear(row[0] for row in await self._pool.fetch(_RECENT, self._node_id))
        if now() - self._polled_at > _WINDOW - _LONGEST_COMMIT:
            # We were cut off for so long that something may have passed unseen.
            self.tabs.tell_everything()
        self._polled_at = began
        self._heard = {key: at for key, at in self._heard.items() if at > began - 2 * _WINDOW}
        self._comings_and_goings.add(await self._online.remove_those_of_expired_nodes())

    def record_everyone(self) -> None:
        """After our lease has lapsed, when the others may have removed our players."""
        for player_id in self.tabs.online:
            self._came_or_went(player_id)

    def _came_or_went(self, player_id: str) -> None:
        self._unannounced.add(player_id)
        self._to_record.add([player_id])

    def _looked(self, player_id: str) -> None:
        self._to_record.add([player_id])

    async def _record(self, player_ids: list[str]) -> None:
        """Nobody is told until the table has it, or they might ask another node too early."""
        came_or_went = self._unannounced.intersection(player_ids)
        self._unannounced -= came_or_went
        try:
            await self._online.record(player_ids)
        except BaseException:
            self._unannounced |= came_or_went
            raise
        self._comings_and_goings.add(came_or_went)
        if came_or_went:
            self.hear(row[0] for row in await self._pool.fetch(_LATEST, self._node_id))

    def _spread(self, changes: Collection[Change]) -> None:
        super()._spread(changes)
        self._to_store.add(map(json.dumps, changes))

    async def _store_late(self, changes: list[str]) -> None:
        async with self._transaction() as connection:
            key = await self._store(connection, [Change(*json.loads(each)) for each in changes])
        self._stored(key)

    async def _store(self, connection: Connection, changes: Collection[Change]) -> str:
        key = new_id()
        # `now()` would be when the transaction began.
        at = literal_column(NOW.replace("now()", "clock_timestamp()"), news.c.at.type)
        row = {"id": key, "node_id": self._node_id, "changes": json.dumps(list(changes)), "at": at}
        await connection.execute(insert(news).values(row))
        return key

    def _stored(self, key: str) -> None:
        self._notifier.send("news", key)

    async def _read(self, keys: list[str]) -> None:
        for (changes,) in await self._pool.fetch(_BY_KEY, keys):
            self.tabs.tell(Change(*change) for change in json.loads(changes))
