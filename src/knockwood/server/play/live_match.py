"""One match in memory: a cache of its stored commands, and the sockets that watch it."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Final

from knockwood.server.moments import now
from knockwood.server.play.journal import Journal
from knockwood.server.play.lease import Lease
from knockwood.server.play.peers import Attendance, Peers
from knockwood.server.play.seating import seated_in
from knockwood.server.play.stored_matches import (
    StoredCommand,
    StoredMatch,
    load_commands,
    no_such_match,
)
from knockwood.server.play.watcher import Watcher
from knockwood.server.play.wire import Chat
from knockwood.server.store.database import Database
from knockwood.server.web.errors import STORE_ERRORS, RefusalError, unavailable
from knockwood.table.commands import Command
from knockwood.table.messages import Accepted, Seated, Seating
from knockwood.table.table import Table
from knockwood.table.updates import update_for

log = logging.getLogger(__name__)

MOST_SPECTATORS: Final = 200


@dataclass(frozen=True)
class Surroundings:
    """What all the matches on a node share."""

    database: Database
    journal: Journal
    lease: Lease
    peers: Peers
    on_change: Callable[["LiveMatch"], None]


class LiveMatch:
    def __init__(self, stored: StoredMatch, around: Surroundings) -> None:
        self.stored = stored
        self.id = stored.setup.id
        self.table = Table.open(stored.setup)
        self.seated: list[Seated] = []
        self.watchers: set[Watcher] = set()
        self.interrupted = False
        """Set when our outage has cost the players time, until their clocks are put back."""
        self.loaded_at = now()
        self.chat_heard: set[str] = set()
        self._around = around
        self._elsewhere = Attendance()
        self._one_at_a_time = asyncio.Lock()
        self._answered: dict[tuple[int | None, str], int] = {}
        # True until the first load, and whenever a commit's outcome is unknown.
        self._behind = True

    @property
    def attendance(self) -> Attendance:
        """Who has a socket on this node."""
        seats = [watcher.seat for watcher in self.watchers]
        return Attendance(sum(1 << seat for seat in (0, 1) if seat in seats), seats.count(None))

    def join(self, watcher: Watcher) -> None:
        player_ids = [seated.player_id for seated in self.seated]
        if watcher.player_id in player_ids:
            watcher.seat = player_ids.index(watcher.player_id)
        elif self.stored.kind != "private":
            raise no_such_match()
        elif self.attendance.spectators >= MOST_SPECTATORS:
            message = f"This match already has {MOST_SPECTATORS} spectators, which is the most."
            raise RefusalError(429, "socket.too_many", message)
        self.watchers.add(watcher)
        self._attendance_changed()
        watcher.send(update_for(self.table, watcher.seat, now()))

    def leave(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self._attendance_changed()

    def attended_elsewhere(self, attendance: Attendance) -> None:
        if attendance != self._elsewhere:
            self._elsewhere = attendance
            self._send_seating()

    def hear(self, said: Chat, blockers: Collection[str]) -> None:
        """Show a message once, whether it comes from its sender or from the database."""
        if said.id not in self.chat_heard:
            self.chat_heard.add(said.id)
            for watcher in self.watchers:
                if watcher.player_id not in blockers:
                    watcher.send(said)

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
                await self._recover()
                while not await self._attempt(Command(seat, text, now(), seen), reply):
                    await self._catch_up()
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._around.on_change(self)

    async def refresh(self) -> None:
        """Load whatever is stored beyond what we hold, and make good any outage."""
        async with self._one_at_a_time:
            try:
                self._behind = True
                await self._recover()
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._around.on_change(self)

    async def follow(self, after_seq: int, stored: list[StoredCommand]) -> None:
        """Show the commands that another node has committed since `after_seq`."""
        async with self._one_at_a_time:
            try:
                for command, client_id in stored[self.table.seq - after_seq :]:
                    after = self.table.apply(command)
                    if after.ending or not self.seated:
                        await self._catch_up()
                        break
                    self._advance(after, client_id)
            except STORE_ERRORS as error:
                raise self._outage(error) from error
            finally:
                self._around.on_change(self)

    async def _attempt(self, command: Command, reply: tuple[Watcher, str] | None = None) -> bool:
        client_id = reply[1] if reply else None
        if reply and (seq := self._answered.get((command.seat, reply[1]))):
            reply[0].send(Accepted(id=reply[1], seq=seq))
            return True
        after = self.table.apply(command)
        self._behind = True
        if not await self._around.journal.append(self.stored, self.table, after, client_id):
            return False
        self._around.peers.moved(self.id)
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
        self.interrupted |= self._around.lease.lapsed
        while self.interrupted and self.table.clock and not self.table.ending:
            # We cannot tell when the outage began, so all the time since the last command returns.
            last_at = self.table.last.at if self.table.last else self.stored.setup.opened_at
            if await self._attempt(Command(None, f"extend {max(0, now() - last_at)}", now())):
                break
            await self._catch_up()
        self.interrupted = False

    async def _catch_up(self) -> None:
        async with self._around.database.look_up() as connection:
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

    def _attendance_changed(self) -> None:
        self._send_seating()
        # In practice there is nobody else to tell.
        if self.stored.kind != "practice":
            self._around.peers.attended(self.id)

    def _send_seating(self) -> None:
        if not self.watchers:
            return
        here, elsewhere = self.attendance, self._elsewhere
        present = here.seats | elsewhere.seats
        first, second = (
            replace(seated, connected=bool(seated.bot or present >> seat & 1))
            for seat, seated in enumerate(self.seated)
        )
        seating = Seating(
            kind=self.stored.kind,
            players=(first, second),
            room=self.stored.room_code,
            spectators=here.spectators + elsewhere.spectators,
            stake=self.stored.stake,
        )
        for watcher in self.watchers:
            watcher.send(seating)

    def _outage(self, error: Exception) -> Exception:
        if not self.interrupted:
            log.warning("Match %s is waiting for the database: %r", self.id, error)
        self.interrupted = self._behind = True
        return unavailable()
