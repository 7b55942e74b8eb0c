"""One match in memory: a cache of its stored commands."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from knockwood.game.errors import KnockwoodError
from knockwood.server.live.audience import Audience
from knockwood.server.live.gathering import Gathering
from knockwood.server.live.journal import Journal
from knockwood.server.live.lease import Lease
from knockwood.server.live.peers import Peers
from knockwood.server.live.watcher import Watcher
from knockwood.server.matches.deadlines import time_owed
from knockwood.server.matches.seating import seated_in
from knockwood.server.matches.seats import BOTH_SEATS
from knockwood.server.matches.stored_matches import (
    COMMANDS_PER_PAGE,
    StoredCommand,
    StoredMatch,
    load_page,
)
from knockwood.server.matches.turns import passes_turn
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.refusals import unavailable
from knockwood.server.store.database import STORE_ERRORS, Database
from knockwood.table.commands import Command
from knockwood.table.length import check_length
from knockwood.table.messages import Accepted
from knockwood.table.table import Table

log = logging.getLogger(__name__)

_PAUSE_SECONDS: Final = 0.005


@dataclass(frozen=True)
class MatchContext:
    """What all the matches on a node share."""

    database: Database
    journal: Journal
    lease: Lease
    peers: Peers
    on_change: Callable[["LiveMatch"], None]
    long_replays: asyncio.Lock = field(default_factory=asyncio.Lock)


class LiveMatch:
    def __init__(self, stored: StoredMatch, context: MatchContext) -> None:
        self.stored = stored
        self.id = stored.setup.id
        self.table = Table.open(stored.setup)
        self.audience = Audience(stored, context.peers.attended)
        self.gathering = Gathering(stored)
        self.interrupted = False
        """Set when our outage has cost the players time, until their clocks are put back."""
        self.loaded_at = now()
        self._context = context
        self._one_at_a_time = asyncio.Lock()
        self._answered: dict[tuple[int | None, str], int] = {}
        # True until the first load, and whenever a commit's outcome is unknown.
        self._behind = True

    @property
    def takes_a_table(self) -> bool:
        """Whether it counts toward the most matches that a node may hold."""
        deserted = self.gathering.holds_up(self.table) and not self.audience.watchers
        return not (self.stored.setup.slow or deserted)

    async def submit(
        self,
        seat: int | None,
        text: str,
        seen: int | None = None,
        reply: tuple[Watcher, str] | None = None,
    ) -> None:
        """Apply a command, commit it, acknowledge it and only then show it.

        `reply` is the sender, and its own id for the command.
        """
        async with self._one_at_a_time:
            try:
                # The sender may have seen, through another node, more than we have.
                self._behind |= seen is not None and seen > self.table.seq
                if self._behind or self.interrupted or self._context.lease.lapsed:
                    await self._recover()
                while not await self._attempt(Command(seat, text, now(), seen), reply):
                    await self._catch_up()
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._context.on_change(self)

    async def refresh(self) -> None:
        """Load whatever is stored beyond what we hold, and make good any outage."""
        async with self._one_at_a_time:
            try:
                self._behind = True
                await self._recover()
                if self.stored.setup.slow:
                    await self._add_time_owed()
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._context.on_change(self)

    async def follow(self, after_seq: int, stored: list[StoredCommand]) -> None:
        """Show the commands that another node has committed since `after_seq`."""
        async with self._one_at_a_time:
            try:
                for command, client_id in stored[self.table.seq - after_seq :]:
                    after = self.table.apply(command)
                    if after.ending or not self.audience.seated:
                        await self._catch_up()
                        break
                    self._advance(after, client_id)
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._context.on_change(self)

    async def _attempt(self, command: Command, reply: tuple[Watcher, str] | None = None) -> bool:
        client_id = reply[1] if reply else None
        if reply and (seq := self._answered.get((command.seat, reply[1]))):
            reply[0].send(Accepted(id=reply[1], seq=seq))
            return True
        check_length(self.table, command)
        after = self.table.apply(command)
        self._behind = True
        tell = after.clock is None and self._worth_telling(after)
        if not await self._context.journal.append(self.stored, self.table, after, client_id, tell):
            return False
        self._context.peers.moved(self.id)
        if reply:
            reply[0].send(Accepted(id=reply[1], seq=after.seq))
        if after.ending:
            # The ratings have changed too, and should be on the table with the result.
            await self._catch_up()
        else:
            self._behind = False
            self._advance(after, client_id)
        return True

    def _worth_telling(self, after: Table) -> bool:
        """Two who are both at the table need no news of each other, unless a deadline moves."""
        if self.stored.solitary or not passes_turn(self.table, after):
            return False
        return after.setup.slow or self.audience.present != BOTH_SEATS

    async def _add_time_owed(self) -> None:
        while not self.table.ending:
            async with self._context.database.look_up() as connection:
                owed = await time_owed(connection, self.table)
            if not owed or await self._attempt(Command(None, f"extend {owed}", now())):
                break
            await self._catch_up()

    async def _recover(self) -> None:
        if self._behind:
            await self._catch_up()
        self.interrupted |= self._context.lease.lapsed
        while self.interrupted and self.table.clock and not self.table.ending:
            # We cannot tell when the outage began, so all the time since the last command returns.
            last_at = self.table.last.at if self.table.last else self.stored.setup.opened_at
            if await self._attempt(Command(None, f"extend {max(0, now() - last_at)}", now())):
                break
            await self._catch_up()
        self.interrupted = False

    async def _catch_up(self) -> None:
        more = await self._replay_page()
        while more:
            # However many long matches are opened at once, the others' moves go between pages.
            async with self._context.long_replays:
                await asyncio.sleep(_PAUSE_SECONDS)
                more = await self._replay_page()
        self._behind = False

    async def _replay_page(self) -> bool:
        """Whether there may be more."""
        async with self._context.database.look_up() as connection:
            missed = await load_page(connection, self.id, self.table.seq)
            seated = (await seated_in(connection, [self.id]))[self.id]
        self.audience.seat(seated)
        for command, client_id in missed:
            self._advance(self.table.apply(command), client_id)
        return len(missed) == COMMANDS_PER_PAGE

    def _advance(self, after: Table, client_id: str | None) -> None:
        before, self.table = self.table, after
        if client_id and after.last:
            self._answered[after.last.seat, client_id] = after.seq
        self.audience.show(after, before)

    def _outage(self, error: Exception) -> Exception:
        if not self.interrupted:
            log.warning("Match %s is waiting for the database: %r", self.id, error)
        self.interrupted = self._behind = True
        return unavailable()


async def unless_overtaken(work: Coroutine[None, None, None]) -> None:
    """A refusal means an outage or that a player's command came first. Either is planned for."""
    with suppress(KnockwoodError):
        await work
