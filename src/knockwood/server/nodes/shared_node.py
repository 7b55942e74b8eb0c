"""One of any number of identical servers on a PostgreSQL database."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final

from knockwood.server.live.live_match import LiveMatch
from knockwood.server.live.live_matches import LiveMatches
from knockwood.server.live.peers import Attendance, Peers
from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.turns import OnTurn
from knockwood.server.nodes.follower import Follower
from knockwood.server.nodes.leases import MOST_SWEPT, Leases
from knockwood.server.nodes.notifier import Notifier
from knockwood.server.nodes.only_node import BEATS_PER_LEASE
from knockwood.server.nodes.shared_news import SharedNews
from knockwood.server.runtime.clock import SECOND, now
from knockwood.server.runtime.ids import new_id
from knockwood.server.runtime.registry import Registry
from knockwood.server.runtime.tasks import Backlog, Tasks
from knockwood.server.settings import Settings
from knockwood.server.store.database import STORE_ERRORS, Database

_BATCH: Final = 250
_POLL_SECONDS: Final = 1.5
_LEAVING_SECONDS: Final = 2

_PUBLISH: Final = """
WITH here AS (
    SELECT * FROM unnest($2::text[], $3::int[], $4::int[]) AS here(match_id, seats, spectators)
), emptied AS (
    DELETE FROM presence WHERE node_id = $1
    AND match_id = ANY(ARRAY(SELECT match_id FROM here WHERE seats + spectators = 0))
)
INSERT INTO presence (match_id, node_id, seats, spectators)
SELECT match_id, $1, seats, spectators FROM here WHERE seats + spectators > 0
ON CONFLICT (match_id, node_id)
DO UPDATE SET seats = excluded.seats, spectators = excluded.spectators
"""


class SharedNode(Peers):
    alone = False

    def __init__(
        self, settings: Settings, database: Database, registry: Registry, kinds: Kinds, tasks: Tasks
    ) -> None:
        assert database.direct is not None
        self._id = new_id()
        self._pool = database.direct
        self._notifier = Notifier(self._pool, self._id, tasks, self._notified)
        self.news = SharedNews(database, registry, tasks, self._id, self._notifier)
        self.live = LiveMatches(
            settings.most_matches, self.news.database, kinds, tasks, self, registry.every(OnTurn)
        )
        self._tasks = tasks
        self._lease_length = round(settings.lease_seconds * SECOND)
        self._leases = Leases(self._pool, self._id, self._lease_length)
        self._changing_leases = asyncio.Lock()
        self._sweep_from = 0
        self._follower = Follower(database, self._id, self.live)
        self._moves_to_read = Backlog(tasks, self._follower.read_moves, _BATCH)
        self._presence_to_read = Backlog(tasks, self._follower.read_presence_and_chat, _BATCH)
        self._to_publish = Backlog(tasks, self._publish, _BATCH)

    async def start(self) -> None:
        await self._renew()
        # After everything was down, each match gets its time back before anyone can move in it.
        self._sweep_from = 0
        while await self._take_over() == MOST_SWEPT:
            pass
        beat = self._lease_length / SECOND / BEATS_PER_LEASE
        self._tasks.every(beat, self._renew)
        self._tasks.every(beat, self._sweep)
        self._tasks.every(beat, partial(self._notifier.listen, beat))
        self._tasks.every(_POLL_SECONDS, self._poll)
        self._tasks.every(_POLL_SECONDS, self.news.poll)

    async def leave(self) -> None:
        """Let the others take over at once. If this fails, they do when the lease runs out."""
        with suppress(*STORE_ERRORS):
            async with asyncio.timeout(_LEAVING_SECONDS):
                await self._leases.end()

    def moved(self, match_id: str) -> None:
        # A match with its sockets and its clock all here is of no interest to the others.
        live = self.live.cache.loaded.get(match_id)
        if not (live and self._is_only_here(live)):
            self._notifier.send("moves", match_id)

    def chatted(self, match_id: str) -> None:
        self._notifier.send("presence", match_id)

    def attended(self, match_id: str) -> None:
        # Players whom we send away stay on record, so that the sweep gives them their time back.
        if not self.live.lease.draining:
            self._to_publish.add([match_id])

    def disconnected(self, player_id: str) -> None:
        self.news.tabs.close(player_id)
        self._notifier.send("player", player_id)

    def reseated(self, player_id: str) -> None:
        self._notifier.send("seated", player_id)

    def _is_only_here(self, live: LiveMatch) -> bool:
        if live.stored.solitary:
            return True
        timed_here = live.table.clock is None or live.id in self.live.lease.matches
        return timed_here and bool(live.audience.watchers) and not live.audience.shared

    def _notified(self, topic: str, keys: list[str]) -> None:
        if topic == "player":
            for player_id in keys:
                self.live.sockets.close(player_id)
                self.news.tabs.close(player_id)
        elif topic == "news":
            self.news.hear(keys)
        elif topic == "seated":
            self.live.reseat_here(set(keys))
        else:
            backlog = self._moves_to_read if topic == "moves" else self._presence_to_read
            backlog.add(key for key in keys if key in self.live.cache.loaded)

    async def _poll(self) -> None:
        """Find whatever a lost notification would have told us."""
        match_ids = list(self.live.cache.loaded)
        self._presence_to_read.add(match_ids)
        # Not through the backlog, where notified moves would wait behind it.
        for start in range(0, len(match_ids), _BATCH):
            await self._follower.read_moves(match_ids[start : start + _BATCH])

    async def _renew(self) -> None:
        # Counted from before asking, so that we see the lease end no later than the others do.
        until = now() + self._lease_length
        try:
            await self._leases.renew()
        except STORE_ERRORS:
            self.live.lease.until = 0
            raise
        if self.live.lease.lapsed:
            # The others may have been cut off with us, so they get time to come back too.
            self._sweep_from = until
            self.news.record_everyone()
            loaded = self.live.cache.loaded.values()
            self._to_publish.add(live.id for live in loaded if not live.stored.solitary)
        self.live.scheduler.renew(until)

    async def _sweep(self) -> None:
        if self.live.lease.in_force and now() >= self._sweep_from:
            await self._take_over()
        async with self._changing_leases:
            before = set(self.live.lease.matches)
            held = await self._leases.held()
            self.live.scheduler.give_up(before - held)
            # Any new one was taken by a statement whose answer was lost.
            self.live.scheduler.give_back_time(held - before)
            self.live.scheduler.take(held - before)

    async def _take_over(self) -> int:
        async with self._changing_leases:
            swept = await self._leases.sweep()
            self.live.scheduler.give_back_time(swept)
            self.live.scheduler.take(swept)
        self.live.scheduler.give_back_time(await self._leases.remove_expired_nodes() - swept)
        return len(swept)

    async def _publish(self, match_ids: list[str]) -> None:
        """Say who is here, and take the lease of any new match that they have come to."""
        loaded = self.live.cache.loaded
        here = [
            loaded[key].audience.attendance if key in loaded else Attendance() for key in match_ids
        ]
        await self._pool.execute(_PUBLISH, self._id, match_ids, *zip(*here, strict=True))
        for match_id in match_ids:
            self._notifier.send("presence", match_id)
        # Only now can the others see us, so whatever they did before must be read.
        self._presence_to_read.add(match_ids)
        async with self._changing_leases:
            self.live.scheduler.take(await self._leases.claim(match_ids))
