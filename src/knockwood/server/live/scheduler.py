"""The moves that nobody sends: bots' and timeouts, for the matches under this node's lease."""

import asyncio
from collections.abc import Collection, Coroutine
from typing import Final

from knockwood.server.live.bot_turns import BotTurns
from knockwood.server.live.cache import MatchCache
from knockwood.server.live.lease import Lease
from knockwood.server.live.live_match import LiveMatch, unless_overtaken
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.tasks import Tasks
from knockwood.table.table import Table

_RETRY_SECONDS: Final = 1


class Scheduler:
    def __init__(self, cache: MatchCache, lease: Lease, tasks: Tasks) -> None:
        self._cache = cache
        self._lease = lease
        self._tasks = tasks
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._bots = BotTurns(tasks)
        self._thinking: set[str] = set()

    def take(self, match_ids: Collection[str]) -> None:
        """Run these matches' clocks and bots from now on."""
        self._lease.matches.update(match_ids)
        for match_id in match_ids:
            if live := self._cache.loaded.get(match_id):
                self.plan(live)
            else:
                self._cache.load_soon([match_id])

    def give_up(self, match_ids: Collection[str]) -> None:
        self._lease.matches.difference_update(match_ids)
        for match_id in self._cache.loaded.keys() & match_ids:
            self.plan(self._cache.loaded[match_id])

    def give_back_time(self, match_ids: Collection[str]) -> None:
        """Make good what an outage has cost these matches."""
        for match_id in match_ids:
            if live := self._cache.loaded.get(match_id):
                live.interrupted = True
                self.run(live.refresh())
            else:
                self._cache.load_soon([match_id], owed_time=True)

    def renew(self, until: int) -> None:
        """Extend this node's lease. If it had run out, the node was down or cut off meanwhile."""
        lapsed, self._lease.until = self._lease.lapsed, until
        if lapsed:
            self.give_back_time(list(self._cache.loaded))

    def plan(self, live: LiveMatch) -> None:
        """Arrange whatever the match needs next from us, or let it go from memory."""
        if self._cache.loaded.get(live.id) is not live:
            return
        if timer := self._timers.pop(live.id, None):
            timer.cancel()
        table, later = live.table, asyncio.get_running_loop().call_later
        if table.ending:
            self._lease.matches.discard(live.id)
        # With no clock, nothing is due unless someone is watching, so that node does the work.
        ours = table.clock is None or live.id in self._lease.matches
        if live.interrupted:
            self._timers[live.id] = later(_RETRY_SECONDS, lambda: self.run(live.refresh()))
        elif ours and (turn := table.turn) is not None and table.setup.bots[turn]:
            if live.id not in self._thinking:
                self._thinking.add(live.id)
                self.run(self._play_bot(live, table))
        elif ours and (deadline := table.deadline) is not None:
            self._timers[live.id] = later((deadline - now()) / 1000, self._time_out, live, table)
        else:
            self._cache.drop_unless_held(live)

    def run(self, work: Coroutine[None, None, None]) -> None:
        """Do something to a match in the background."""
        self._tasks.spawn(unless_overtaken(work))

    def _time_out(self, live: LiveMatch, table: Table) -> None:
        # Nobody is timed out by a node that they may be unable to reach. `renew` plans again.
        if not self._lease.in_force:
            return
        if due := live.gathering.due(table, live.audience.present):
            self.run(live.submit(due.seat, due.command, table.seq))
        else:
            later = asyncio.get_running_loop().call_later
            self._timers[live.id] = later(_RETRY_SECONDS, self._time_out, live, table)

    async def _play_bot(self, live: LiveMatch, table: Table) -> None:
        assert table.match is not None
        assert table.turn is not None
        level = table.setup.bots[table.turn]
        assert level is not None
        try:
            move = await self._bots.move(level, table.match.view(table.turn))
        finally:
            self._thinking.remove(live.id)
        await live.submit(table.turn, str(move), table.seq)
