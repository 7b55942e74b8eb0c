"""The sockets on one match, and what each of them is shown."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Final

from knockwood.server.live.peers import Attendance
from knockwood.server.live.update_texts import UpdateTexts
from knockwood.server.live.watcher import Watcher
from knockwood.server.live.wire import Chat, encode
from knockwood.server.matches.stored_matches import StoredMatch, no_such_match
from knockwood.server.runtime.clock import now
from knockwood.server.runtime.refusals import TooManyError
from knockwood.table.messages import Seated, Seating
from knockwood.table.table import Table
from knockwood.table.updates import update_for

MOST_SPECTATORS: Final = 200
# A crowd that comes or goes together is announced this often, and not for each of them.
_HEAD_COUNT_SECONDS: Final = 0.25


class Audience:
    def __init__(self, stored: StoredMatch, on_attendance: Callable[[str], None]) -> None:
        self.seated: list[Seated] = []
        self.watchers: set[Watcher] = set()
        self._stored = stored
        self._on_attendance = on_attendance
        self._elsewhere = Attendance()
        self._chat_heard: set[str] = set()
        self._announced: Seating | None = None
        self._counting = False
        self._texts = UpdateTexts()

    @property
    def attendance(self) -> Attendance:
        """Who has a socket on this node."""
        seats = [watcher.seat for watcher in self.watchers]
        return Attendance(sum(1 << seat for seat in (0, 1) if seat in seats), seats.count(None))

    @property
    def present(self) -> int:
        """A bit for each seat that has a socket, on any node."""
        return self.attendance.seats | self._elsewhere.seats

    @property
    def shared(self) -> bool:
        """Whether another node has a socket on this match."""
        return any(self._elsewhere)

    def join(self, watcher: Watcher, table: Table) -> None:
        player_ids = [seated.player_id for seated in self.seated]
        if watcher.player_id in player_ids:
            watcher.seat = player_ids.index(watcher.player_id)
        elif not self._stored.kind.capabilities.watchable:
            raise no_such_match()
        elif self.attendance.spectators >= MOST_SPECTATORS:
            message = f"This match already has {MOST_SPECTATORS} spectators, which is the most."
            raise TooManyError(
                "socket.too_many",
                message,
                key="socket.too_many_spectators",
                params={"most": MOST_SPECTATORS},
            )
        self.watchers.add(watcher)
        watcher.show_seating(encode(self._seating()))
        watcher.send(update_for(table, watcher.seat, now()))
        self._attendance_changed()

    def leave(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self._attendance_changed()

    def attended_elsewhere(self, attendance: Attendance) -> None:
        if attendance != self._elsewhere:
            self._elsewhere = attendance
            self._seating_changed()

    def seat(self, seated: list[Seated]) -> None:
        if seated != self.seated:
            self.seated = seated
            self._seating_changed()

    def show(self, table: Table, before: Table) -> None:
        """All the spectators share one update, as do one player's tabs."""
        if self.watchers:
            seats = {watcher.seat for watcher in self.watchers}
            texts = self._texts.after(before, table, seats, now())
            for watcher in self.watchers:
                watcher.line.send(texts[watcher.seat])

    def has_heard(self, chat_id: str) -> bool:
        return chat_id in self._chat_heard

    def hear(self, said: Chat, deaf: Collection[str]) -> None:
        """Show a message once, whether it comes from its sender or from the database."""
        if said.id not in self._chat_heard:
            self._chat_heard.add(said.id)
            for watcher in self.watchers:
                if watcher.player_id not in deaf:
                    watcher.send(said)

    def _attendance_changed(self) -> None:
        self._seating_changed()
        if not self._stored.solitary:
            self._on_attendance(self._stored.setup.id)

    def _seating_changed(self) -> None:
        if not self.watchers:
            return
        seating, announced = self._seating(), self._announced
        if announced and announced.players == seating.players:
            if self._counting:
                return
            if announced.spectators != seating.spectators:
                self._counting = True
                asyncio.get_running_loop().call_later(_HEAD_COUNT_SECONDS, self._count_again)
        self._announced = seating
        text = encode(seating)
        for watcher in self.watchers:
            watcher.show_seating(text)

    def _count_again(self) -> None:
        self._counting = False
        self._seating_changed()

    def _seating(self) -> Seating:
        present = self.present
        first, second = (
            replace(seated, connected=bool(seated.bot or present >> seat & 1))
            for seat, seated in enumerate(self.seated)
        )
        return Seating(
            kind=self._stored.kind.name,
            capabilities=self._stored.kind.capabilities,
            players=(first, second),
            pace=self._stored.setup.pace,
            room=self._stored.room_code,
            spectators=self.attendance.spectators + self._elsewhere.spectators,
            stake=self._stored.stake,
        )
