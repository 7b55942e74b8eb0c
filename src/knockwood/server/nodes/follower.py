"""Reads what has happened to this node's matches on the others: moves, presence and chat."""

from collections import defaultdict
from typing import Final

from knockwood.server.chat.delivery import deliver
from knockwood.server.live.live_matches import LiveMatches
from knockwood.server.live.peers import Attendance
from knockwood.server.live.wire import Chat
from knockwood.server.matches.stored_matches import StoredCommand
from knockwood.server.runtime.clock import MINUTE, now
from knockwood.server.store.database import Database
from knockwood.table.commands import Command

# Chat has no sequence number, so recent messages are read again and shown only once.
_CHAT_WINDOW: Final = MINUTE

# A match that has been folded gives one row, with no text.
_COMMANDS: Final = """
SELECT id, later.seq, seat, text, at, client_id
FROM unnest($1::text[], $2::int[]) AS known(id, seq), LATERAL (
    SELECT * FROM commands WHERE match_id = known.id AND seq > known.seq ORDER BY seq
) AS later
UNION ALL SELECT match_id, NULL, NULL, NULL, NULL, NULL FROM folds WHERE match_id = ANY($1)
ORDER BY seq
"""
_PRESENCE: Final = """
SELECT match_id, bit_or(seats), sum(spectators) FROM presence
WHERE match_id = ANY($1) AND node_id <> $2 GROUP BY match_id
"""
_CHAT: Final = """
SELECT match_id, id, seat, kind, content, at, player_id
FROM chat WHERE match_id = ANY($1) AND at > $2 ORDER BY at
"""


class Follower:
    def __init__(self, database: Database, node_id: str, live: LiveMatches) -> None:
        assert database.direct is not None
        self._database = database
        self._pool = database.direct
        self._node_id = node_id
        self._live = live

    async def read_moves(self, match_ids: list[str]) -> None:
        loaded = self._live.cache.loaded
        here = {match_id: loaded[match_id] for match_id in match_ids if match_id in loaded}
        known = {match_id: live.table.seq for match_id, live in here.items()}
        later = defaultdict(list)
        for match_id, _, seat, text, at, client_id in await self._pool.fetch(
            _COMMANDS, list(known), list(known.values())
        ):
            if text is not None:
                later[match_id].append(StoredCommand(Command(seat, text, at), client_id))
            elif not here[match_id].table.ending:
                self._live.scheduler.run(here[match_id].refresh())
        for match_id, stored in later.items():
            self._live.scheduler.run(here[match_id].follow(known[match_id], stored))

    async def read_presence_and_chat(self, match_ids: list[str]) -> None:
        present = await self._pool.fetch(_PRESENCE, match_ids, self._node_id)
        elsewhere = {match_id: Attendance(seats, count) for match_id, seats, count in present}
        nobody, newly_shared = Attendance(), []
        for match_id in match_ids:
            if live := self._live.cache.loaded.get(match_id):
                if match_id in elsewhere and not live.audience.shared:
                    newly_shared.append(match_id)
                live.audience.attended_elsewhere(elsewhere.get(match_id, nobody))
        # Either node may have moved while it thought itself alone.
        for match_id in newly_shared:
            self._live.peers.moved(match_id)
        if newly_shared:
            await self.read_moves(newly_shared)
        for match_id, chat_id, seat, kind, content, at, sender_id in await self._pool.fetch(
            _CHAT, match_ids, now() - _CHAT_WINDOW
        ):
            live = self._live.cache.loaded.get(match_id)
            if live and at >= live.loaded_at and not live.audience.has_heard(chat_id):
                said = Chat(id=chat_id, seat=seat, kind=kind, content=content, at=at)
                await deliver(self._database, live, said, sender_id)
