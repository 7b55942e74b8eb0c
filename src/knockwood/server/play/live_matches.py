"""The matches in memory, and the moves that nobody sends: bots' and timeouts."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Final, NamedTuple

from sqlalchemy import select

from knockwood.game.errors import KnockwoodError
from knockwood.server.moments import now
from knockwood.server.play.bot_turns import bot_move
from knockwood.server.play.journal import Journal
from knockwood.server.play.live_match import LiveMatch
from knockwood.server.play.stored_matches import StoredMatch, load_match
from knockwood.server.store.database import Database
from knockwood.server.store.tables import matches, seats
from knockwood.server.tasks import Tasks
from knockwood.table.table import Table

_RETRY_SECONDS: Final = 1


class Census(NamedTuple):
    matches: int
    sockets: int
    commands: int
    """Committed by this node since it started."""


class LiveMatches:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        self._journal = Journal(database, tasks)
        self._loaded: dict[str, LiveMatch] = {}
        self._holds: Counter[str] = Counter()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._thinking: set[str] = set()
        self.draining = False

    def census(self) -> Census:
        return Census(len(self._loaded), self._holds.total(), self._journal.committed)

    @asynccontextmanager
    async def hold(self, match_id: str) -> AsyncIterator[LiveMatch]:
        """The match, kept in memory for at least as long as it is held."""
        if (live := self._loaded.get(match_id)) is None:
            async with self._database.read() as connection:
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
        """Run a new match's clock, whether or not its players turn up."""
        self._plan(self._cached(stored))

    async def resume_clocks(self) -> None:
        """After a restart, take up each clocked match and give back the time that we were down."""
        clocked = select(matches.c.id).where(
            matches.c.finished_at.is_(None), matches.c.time_control.is_not(None)
        )
        async with self._database.read() as connection:
            for match_id in (await connection.scalars(clocked)).all():
                live = self._cached(await load_match(connection, match_id))
                live.interrupted = True
                self._run(live.refresh())

    async def resign_all(self, player_id: str) -> None:
        async with self._database.read() as connection:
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
        for live in self._loaded.values():
            for watcher in live.watchers:
                if watcher.player_id == player_id:
                    watcher.close()

    def _cached(self, stored: StoredMatch) -> LiveMatch:
        live = LiveMatch(stored, self._database, self._journal, self._plan)
        return self._loaded.setdefault(live.id, live)

    def _plan(self, live: LiveMatch) -> None:
        """Arrange whatever the match needs next from us, or let it go from memory."""
        if self._loaded.get(live.id) is not live:
            return
        if timer := self._timers.pop(live.id, None):
            timer.cancel()
        table, later = live.table, asyncio.get_running_loop().call_later
        if live.interrupted:
            self._timers[live.id] = later(_RETRY_SECONDS, lambda: self._run(live.refresh()))
        elif table.turn is not None and table.setup.bots[table.turn]:
            if live.id not in self._thinking:
                self._thinking.add(live.id)
                self._run(self._play_bot(live, table))
        elif (deadline := table.deadline) is not None:
            self._timers[live.id] = later(
                (deadline - now()) / 1000,
                lambda: self._run(live.submit(None, "timeout", table.seq)),
            )
        elif live.id not in self._holds:
            del self._loaded[live.id]

    async def _play_bot(self, live: LiveMatch, table: Table) -> None:
        assert table.match is not None
        assert table.turn is not None
        level = table.setup.bots[table.turn]
        assert level is not None
        try:
            move = await bot_move(level, table.match.view(table.turn))
        finally:
            self._thinking.remove(live.id)
        await live.submit(table.turn, str(move), table.seq)

    def _run(self, work: Coroutine[None, None, None]) -> None:
        async def unless_overtaken() -> None:
            # A refusal means that a player's command came first, and `_plan` has run again.
            with suppress(KnockwoodError):
                await work

        self._tasks.spawn(unless_overtaken())
