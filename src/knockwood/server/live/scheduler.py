"""The moves that nobody sends: bots' and timeouts, for the matches under this node's lease."""

import asyncio
import time
from collections.abc import Collection, Coroutine
from typing import Final

from knockwood.server.live.bot_turns import BotTurns
from knockwood.server.live.cache import MatchCache
from knockwood.server.live.lease import Lease
from knockwood.server.live.live_match import LiveMatch, unless_overtaken
from knockwood.server.live.strain import BOT_WAIT, Strain
from knockwood.server.runtime.clock import SECOND, now
from knockwood.server.runtime.tasks import Tasks
from knockwood.table.table import Table

_RETRY: Final = SECOND


class Scheduler:
    def __init__(self, cache: MatchCache, lease: Lease, tasks: Tasks, strain: Strain) -> None:
        self._strain = strain
        self._cache = cache
        self._lease = lease
        self._tasks = tasks
        self._alarms: dict[str, tuple[int, asyncio.TimerHandle]] = {}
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
        table = live.table
        if table.ending:
            self._lease.matches.discard(live.id)
        ours = self._is_ours(live)
        if live.interrupted:
            self._wake_by(now() + _RETRY, live)
        elif ours and (turn := table.turn) is not None and table.setup.bots[turn]:
            if live.id not in self._thinking:
                self._thinking.add(live.id)
                self.run(self._play_bot(live, table))
        elif ours and (deadline := table.deadline) is not None:
            self._wake_by(deadline, live)
        else:
            if alarm := self._alarms.pop(live.id, None):
                alarm[1].cancel()
            self._cache.drop_unless_held(live)

    def run(self, work: Coroutine[None, None, None]) -> None:
        """Do something to a match in the background."""
        self._tasks.spawn(unless_overtaken(work))

    def _is_ours(self, live: LiveMatch) -> bool:
        # With no clock, nothing is due unless someone is watching, so that node does the work.
        return live.table.clock is None or live.id in self._lease.matches

    def _wake_by(self, at: int, live: LiveMatch) -> None:
        """An earlier alarm will do, which saves setting a new one for every move."""
        if alarm := self._alarms.get(live.id):
            if alarm[0] <= at:
                return
            alarm[1].cancel()
        timer = asyncio.get_running_loop().call_later((at - now()) / SECOND, self._wake, live)
        self._alarms[live.id] = at, timer

    def _wake(self, live: LiveMatch) -> None:
        del self._alarms[live.id]
        table = live.table
        if live.interrupted:
            self.run(live.refresh())
        elif table.deadline is None or table.deadline > now() or not self._awaits_person(live):
            self.plan(live)
        # Nobody is timed out by a node that they may be unable to reach. `renew` plans again.
        elif self._lease.in_force:
            if due := live.gathering.due(table, live.audience.present):
                self.run(live.submit(due.seat, due.command, table.seq))
            else:
                self._wake_by(now() + _RETRY, live)

    def _awaits_person(self, live: LiveMatch) -> bool:
        turn = live.table.turn
        return self._is_ours(live) and (turn is None or not live.table.setup.bots[turn])

    async def _play_bot(self, live: LiveMatch, table: Table) -> None:
        assert table.match is not None
        assert table.turn is not None
        level = table.setup.bots[table.turn]
        assert level is not None
        since = time.monotonic()
        try:
            move = await self._bots.move(level, table.match.view(table.turn))
        finally:
            self._thinking.remove(live.id)
        self._strain.waited(since, BOT_WAIT)
        await live.submit(table.turn, str(move), table.seq)
