"""One match in memory: a cache of its stored commands, and the sockets that watch it."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

from knockwood.server.moments import now
from knockwood.server.play.journal import Journal
from knockwood.server.play.seating import seated_in
from knockwood.server.play.stored_matches import StoredMatch, load_commands, no_such_match
from knockwood.server.play.watcher import Watcher
from knockwood.server.store.database import Database
from knockwood.server.web.errors import STORE_ERRORS, unavailable
from knockwood.table.commands import Command
from knockwood.table.messages import Accepted, Seated, Seating
from knockwood.table.table import Table
from knockwood.table.updates import update_for

log = logging.getLogger(__name__)


class LiveMatch:
    def __init__(
        self,
        stored: StoredMatch,
        database: Database,
        journal: Journal,
        on_change: Callable[["LiveMatch"], None],
    ) -> None:
        self.stored = stored
        self.id = stored.setup.id
        self.table = Table.open(stored.setup)
        self.seated: list[Seated] = []
        self.watchers: set[Watcher] = set()
        self.interrupted = False
        """Set when our outage has cost the players time, until their clocks are put back."""
        self._database = database
        self._journal = journal
        self._on_change = on_change
        self._one_at_a_time = asyncio.Lock()
        self._answered: dict[tuple[int | None, str], int] = {}
        # True until the first load, and whenever a commit's outcome is unknown.
        self._behind = True

    def join(self, watcher: Watcher) -> None:
        player_ids = [seated.player_id for seated in self.seated]
        if watcher.player_id in player_ids:
            watcher.seat = player_ids.index(watcher.player_id)
        elif self.stored.kind != "private":
            raise no_such_match()
        self.watchers.add(watcher)
        self._send_seating()
        watcher.send(update_for(self.table, watcher.seat, now()))

    def leave(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self._send_seating()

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
                await self._recover()
                while not await self._attempt(Command(seat, text, now(), seen), reply):
                    await self._catch_up()
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._on_change(self)

    async def refresh(self) -> None:
        """Load whatever is stored beyond what we hold, and make good any outage."""
        async with self._one_at_a_time:
            try:
                self._behind = True
                await self._recover()
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._on_change(self)

    async def _attempt(self, command: Command, reply: tuple[Watcher, str] | None = None) -> bool:
        client_id = reply[1] if reply else None
        if reply and (seq := self._answered.get((command.seat, reply[1]))):
            reply[0].send(Accepted(id=reply[1], seq=seq))
            return True
        after = self.table.apply(command)
        self._behind = True
        if not await self._journal.append(self.stored, self.table, after, client_id):
            return False
        if reply:
            reply[0].send(Accepted(id=reply[1], seq=after.seq))
        if after.ending:
            # The ratings have changed too, and should be on the table with the result.
            await self._catch_up()
        else:
            self._behind = False
            self._advance(after, client_id)
        return True

    async def _recover(self) -> None:
        if self._behind:
            await self._catch_up()
        while self.interrupted and self.table.clock and not self.table.ending:
            # We cannot tell when the outage began, so all the time since the last command returns.
            last_at = self.table.last.at if self.table.last else self.stored.setup.opened_at
            if await self._attempt(Command(None, f"extend {max(0, now() - last_at)}", now())):
                break
            await self._catch_up()
        self.interrupted = False

    async def _catch_up(self) -> None:
        async with self._database.read() as connection:
            missed = await load_commands(connection, self.id, self.table.seq)
            seated = (await seated_in(connection, [self.id]))[self.id]
        self._behind = False
        if seated != self.seated:
            self.seated = seated
            self._send_seating()
        for command, client_id in missed:
            self._advance(self.table.apply(command), client_id)

    def _advance(self, after: Table, client_id: str | None) -> None:
        before, self.table = self.table, after
        if client_id and after.last:
            self._answered[after.last.seat, client_id] = after.seq
        for watcher in self.watchers:
            watcher.send(update_for(after, watcher.seat, now(), before))

    def _send_seating(self) -> None:
        present = [watcher.seat for watcher in self.watchers]
        first, second = (
            replace(seated, connected=seated.bot is not None or seat in present)
            for seat, seated in enumerate(self.seated)
        )
        seating = Seating(
            kind=self.stored.kind,
            players=(first, second),
            room=self.stored.room_code,
            spectators=present.count(None),
            stake=self.stored.stake,
        )
        for watcher in self.watchers:
            watcher.send(seating)

    def _outage(self, error: Exception) -> Exception:
        if not self.interrupted:
            log.warning("Match %s is waiting for the database: %s", self.id, error)
        self.interrupted = self._behind = True
        return unavailable()
