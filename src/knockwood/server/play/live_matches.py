"""The matches in memory, and the moves that nobody sends: bots' and timeouts."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Collection, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Final, NamedTuple

from sqlalchemy import select

from knockwood.game.errors import KnockwoodError
from knockwood.server.moments import now
from knockwood.server.play.bot_turns import bot_move
from knockwood.server.play.journal import Journal
from knockwood.server.play.lease import Lease
from knockwood.server.play.live_match import LiveMatch, Surroundings
from knockwood.server.play.peers import Peers
from knockwood.server.play.stored_matches import StoredMatch, load_match
from knockwood.server.play.watcher import Watcher
from knockwood.server.settings import Settings
from knockwood.server.store.database import Database
from knockwood.server.store.tables import seats
from knockwood.server.tasks import Backlog, Tasks
from knockwood.server.turns import Turns
from knockwood.server.web.errors import RefusalError
from knockwood.table.table import Table

_RETRY_SECONDS: Final = 1
_FULL_RETRY_SECONDS: Final = 30
MOST_SOCKETS_PER_PLAYER: Final = 32


class Census(NamedTuple):
    matches: int
    sockets: int
    commands: int
    """Committed by this node since it started."""


class LiveMatches:
    def __init__(self, settings: Settings, database: Database, tasks: Tasks, peers: Peers) -> None:
        self.peers = peers
        self.lease = Lease()
        self.loaded: dict[str, LiveMatch] = {}
        self.draining = False
        self._most_matches = settings.most_matches
        self._database = database
        self._tasks = tasks
        self._journal = Journal(database, tasks)
        self._around = Surroundings(database, self._journal, self.lease, peers, self._plan)
        self._holds: Counter[str] = Counter()
        self._watchers: dict[str, set[Watcher]] = {}
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._thinking: set[str] = set()
        self._owed_time: set[str] = set()
        self._arrivals = Turns(at_once=1)
        self._to_load = Backlog(tasks, self._load, batch_size=20)

    def census(self) -> Census:
        return Census(len(self.loaded), self._holds.total(), self._journal.committed)

    @property
    def full(self) -> bool:
        return self.draining or len(self.loaded) >= self._most_matches

    def check_room(self) -> None:
        """Call before starting a match. Those in play are never turned away."""
        if self.full:
            message = "Every table is taken just now. Please try again in a minute."
            raise RefusalError(503, "server.full", message, _FULL_RETRY_SECONDS)

    @contextmanager
    def watcher(self, player_id: str) -> Iterator[Watcher]:
        own = self._watchers.setdefault(player_id, set())
        if len(own) >= MOST_SOCKETS_PER_PLAYER:
            message = f"You have {len(own)} tables open, which is the most. Close some tabs."
            raise RefusalError(429, "socket.too_many", message)
        own.add(watcher := Watcher(player_id))
        try:
            yield watcher
        finally:
            own.remove(watcher)
            if not own:
                del self._watchers[player_id]

    @asynccontextmanager
    async def hold(self, match_id: str) -> AsyncIterator[LiveMatch]:
        """The match, kept in memory for at least as long as it is held."""
        await self._arrivals.trickle(match_id)
        if (live := self.loaded.get(match_id)) is None:
            async with self._database.look_up() as connection:
                stored = await load_match(connection, match_id)
            # Nothing may be awaited between caching it and holding it, or it could be let go.
            live = self._cached(stored)
        self._holds[match_id] += 1
        try:
            await live.refresh()
            yield live
        finally:
            self._holds[match_id] -= 1
            if not self._holds[match_id]:
                del self._holds[match_id]
                self._plan(live)

    def start(self, stored: StoredMatch) -> None:
        """Run a new match's clock, whether or not its players turn up.

        Among several nodes, that falls to the first that a player reaches, or else to the sweep.
        """
        if self.peers.alone and stored.setup.time_control:
            self.lease.matches.add(stored.setup.id)
            self._plan(self._cached(stored))

    def take(self, match_ids: Collection[str]) -> None:
        """Run these matches' clocks and bots from now on."""
        self.lease.matches.update(match_ids)
        self._plan_or_load(match_ids)

    def give_up(self, match_ids: Collection[str]) -> None:
        self.lease.matches.difference_update(match_ids)
        self._plan_or_load(self.loaded.keys() & match_ids)

    def make_good(self, match_ids: Collection[str]) -> None:
        """Give back the time that an outage has cost these matches."""
        for match_id in match_ids:
            if live := self.loaded.get(match_id):
                live.interrupted = True
                self.run(live.refresh())
            else:
                self._owed_time.add(match_id)
                self._to_load.add([match_id])

    def renew(self, until: int) -> None:
        """Extend this node's lease. If it had run out, the node was down or cut off meanwhile."""
        lapsed, self.lease.until = self.lease.lapsed, until
        if lapsed:
            self.make_good(list(self.loaded))

    async def resign_all(self, player_id: str) -> None:
        async with self._database.look_up() as connection:
            live_seats = await connection.execute(
                select(seats.c.match_id, seats.c.seat).where(
                    seats.c.player_id == player_id, seats.c.finished_at.is_(None)
                )
            )
        for match_id, seat in live_seats:
            async with self.hold(match_id) as live:
                if not live.table.ending:
                    await live.submit(seat, "resign")

    def disconnect(self, player_id: str) -> None:
        """Close the player's sockets on every node."""
        self.disconnect_here(player_id)
        self.peers.disconnected(player_id)

    def disconnect_here(self, player_id: str) -> None:
        for watcher in self._watchers.get(player_id, ()):
            watcher.close()

    def reseat(self, player_id: str) -> None:
        """Show the player's new name or avatar at their tables, on every node."""
        self.reseat_here({player_id})
        self.peers.reseated(player_id)

    def reseat_here(self, player_ids: set[str]) -> None:
        for live in self.loaded.values():
            if any(seated.player_id in player_ids for seated in live.audience.seated):
                self.run(live.refresh())

    def _cached(self, stored: StoredMatch) -> LiveMatch:
        live = self.loaded.setdefault(stored.setup.id, LiveMatch(stored, self._around))
        if live.id in self._owed_time:
            self._owed_time.remove(live.id)
            live.interrupted = True
        return live

    def _plan_or_load(self, match_ids: Collection[str]) -> None:
        for match_id in match_ids:
            if live := self.loaded.get(match_id):
                self._plan(live)
            else:
                self._to_load.add([match_id])

    async def _load(self, match_ids: list[str]) -> None:
        async with self._database.look_up() as connection:
            found = [await load_match(connection, match_id) for match_id in match_ids]
        await asyncio.gather(*(_unless_overtaken(self._cached(one).refresh()) for one in found))

    def _plan(self, live: LiveMatch) -> None:
        """Arrange whatever the match needs next from us, or let it go from memory."""
        if self.loaded.get(live.id) is not live:
            return
        if timer := self._timers.pop(live.id, None):
            timer.cancel()
        table, later = live.table, asyncio.get_running_loop().call_later
        if table.ending:
            self.lease.matches.discard(live.id)
        # With no clock, nothing is due unless someone is watching, so that node does the work.
        ours = table.clock is None or live.id in self.lease.matches
        if live.interrupted:
            self._timers[live.id] = later(_RETRY_SECONDS, lambda: self.run(live.refresh()))
        elif ours and (turn := table.turn) is not None and table.setup.bots[turn]:
            if live.id not in self._thinking:
                self._thinking.add(live.id)
                self.run(self._play_bot(live, table))
        elif ours and (deadline := table.deadline) is not None:
            self._timers[live.id] = later((deadline - now()) / 1000, self._time_out, live, table)
        elif live.id not in self._holds:
            del self.loaded[live.id]

    def _time_out(self, live: LiveMatch, table: Table) -> None:
        # Nobody is timed out by a node that they may be unable to reach. `renew` plans again.
        if self.lease.lapsed or self.draining:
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
            move = await bot_move(live.id, level, table.match.view(table.turn))
        finally:
            self._thinking.remove(live.id)
        await live.submit(table.turn, str(move), table.seq)

    def run(self, work: Coroutine[None, None, None]) -> None:
        """Do something to a match in the background."""
        self._tasks.spawn(_unless_overtaken(work))


async def _unless_overtaken(work: Coroutine[None, None, None]) -> None:
    # A refusal means an outage or that a player's command came first, and `_plan` has run again.
    with suppress(KnockwoodError):
        await work
