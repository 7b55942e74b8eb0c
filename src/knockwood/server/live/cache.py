"""Which matches are in memory, and bringing others there."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from knockwood.server.live.live_match import LiveMatch, MatchContext, unless_overtaken
from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.stored_matches import StoredMatch, load_match
from knockwood.server.runtime.tasks import Backlog, Tasks
from knockwood.server.runtime.turns import Turns


class MatchCache:
    def __init__(self, context: MatchContext, kinds: Kinds, tasks: Tasks) -> None:
        self.loaded: dict[str, LiveMatch] = {}
        self.holds: Counter[str] = Counter()
        self._context = context
        self._kinds = kinds
        self._owed_time: set[str] = set()
        self._arrivals = Turns(at_once=1)
        self._to_load = Backlog(tasks, self._load, batch_size=20)

    @asynccontextmanager
    async def hold(self, match_id: str) -> AsyncIterator[LiveMatch]:
        """The match, kept in memory for at least as long as it is held."""
        await self._arrivals.trickle(match_id)
        if (live := self.loaded.get(match_id)) is None:
            async with self._context.database.look_up() as connection:
                stored = await load_match(connection, self._kinds, match_id)
            # Nothing may be awaited between caching it and holding it, or it could be let go.
            live = self.add(stored)
        self.holds[match_id] += 1
        try:
            await live.refresh()
            yield live
        finally:
            self.holds[match_id] -= 1
            if not self.holds[match_id]:
                del self.holds[match_id]
                self._context.on_change(live)

    def add(self, stored: StoredMatch) -> LiveMatch:
        live = self.loaded.setdefault(stored.setup.id, LiveMatch(stored, self._context))
        if live.id in self._owed_time:
            self._owed_time.remove(live.id)
            live.interrupted = True
        return live

    def load_soon(self, match_ids: Collection[str], owed_time: bool = False) -> None:
        if owed_time:
            self._owed_time.update(match_ids)
        self._to_load.add(match_ids)

    def drop_unless_held(self, live: LiveMatch) -> None:
        if live.id not in self.holds:
            del self.loaded[live.id]

    async def _load(self, match_ids: list[str]) -> None:
        async with self._context.database.look_up() as connection:
            found = [await load_match(connection, self._kinds, each) for each in match_ids]
        await asyncio.gather(*(unless_overtaken(self.add(each).refresh()) for each in found))
