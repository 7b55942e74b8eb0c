"""Turns searches into matches, a few times a second."""

import asyncio
from typing import Final

from knockwood.game.rules import PRESETS
from knockwood.server.lobby.lobby import Lobby
from knockwood.server.lobby.pairing import Search, pair_up
from knockwood.server.lobby.queues import Queue, queue_of
from knockwood.server.lobby.searches import (
    KEPT_FOR,
    PRESENT_FOR,
    all_searches,
    claim,
    dequeue,
    note_present,
    search_from,
)
from knockwood.server.matches.stored_matches import StoredMatch, insert_match, new_setup
from knockwood.server.news.publishing import publish
from knockwood.server.news.topics import Change
from knockwood.server.runtime.clock import now
from knockwood.server.site import Site
from knockwood.server.social.blocks import blocked_pairs

ROUND_SECONDS: Final = 0.25
_SEATED_AT_ONCE: Final = 4


async def make_matches(site: Site) -> None:
    await site.service(Matchmaker).run_round()


class Matchmaker:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._live = site.live
        self._settings = site.settings
        self._queues = site.registry.every(Queue)
        self._still_searching = site.service(Lobby).still_searching
        self._tabs = site.news.tabs
        self._standing: dict[str, tuple[bool, bool]] = {}

    async def run_round(self) -> None:
        await self._note_polls()
        at = now()
        async with self._database.look_up() as connection:
            if not (rows := await all_searches(connection)):
                return
        async with self._database.read() as connection:
            waiting = [search_from(row) for row in rows if row.polled_at > at - PRESENT_FOR]
            blocked = await blocked_pairs(connection, [search.player_id for search in waiting])
            capped: set[frozenset[str]] = set()
            for queue in self._queues:
                capped |= await queue.kept_apart(connection, list(filter(queue.holds, waiting)))
        self._tell_of_changes(waiting, capped, at)
        pairs = pair_up(waiting, blocked | capped, at)
        for_bots = [
            (search,)
            for search in set(waiting).difference(*pairs)
            if not search.people_only and at - search.started_at >= self._settings.bot_wait
        ]
        tables = [*pairs, *for_bots]
        # Several at once, or each would queue afresh behind every other writer.
        for start in range(0, len(tables), _SEATED_AT_ONCE):
            await asyncio.gather(*(self._seat(*each) for each in tables[start:][:_SEATED_AT_ONCE]))
        for row in rows:
            queue = queue_of(self._queues, search_from(row))
            if (
                queue.has_expired(at - row.started_at, self._settings)
                or at - row.polled_at > KEPT_FOR
            ):
                async with self._database.write() as connection:
                    await dequeue(connection, row.player_id, only_if_started_at=row.started_at)

    def _tell_of_changes(self, waiting: list[Search], capped: set[frozenset[str]], at: int) -> None:
        """What changes a search's status with no write. Each node sees it, and tells its own."""
        fees = {search.player_id: search.stake for search in waiting}
        # A pair is at its cap even while one of the two is away, or at another table.
        held_back = set().union(*(pair for pair in capped if len(set(map(fees.get, pair))) == 1))
        standing = {
            search.player_id: (
                search.player_id in held_back,
                at - search.started_at >= self._settings.bot_wait,
            )
            for search in waiting
            if search.stake
        }
        changed = [key for key, value in standing.items() if value != self._standing.get(key)]
        self._tabs.tell(Change("search", player_id) for player_id in changed)
        self._standing = standing

    async def _note_polls(self) -> None:
        """One write for everyone, where each poll would otherwise wait for a sync of its own."""
        if present := list(self._still_searching):
            self._still_searching.clear()
            async with self._database.write() as connection:
                await note_present(connection, present)

    async def _seat(self, first: Search, second: Search | None = None) -> None:
        if self._live.full:
            return
        queue = queue_of(self._queues, first)
        async with self._database.write() as connection:
            # A block may have come since the round began.
            if second and await blocked_pairs(connection, [first.player_id, second.player_id]):
                return
            if not await claim(connection, *filter(None, (first, second))):
                return
            opponent = await queue.entrant(connection, second) if second else queue.bot_for(first)
            entrants = await queue.entrant(connection, first), opponent
            setup = new_setup(
                queue.kind, PRESETS[first.pool], entrants, self._settings.time_control
            )
            match = StoredMatch(setup, queue.kind, first.pool, stake=first.stake)
            await insert_match(connection, match, entrants)
            await queue.on_seated(connection, match, entrants)
            player_ids = [entrant.player_id for entrant in entrants]
            publish(connection, "search", *player_ids)
            publish(connection, "matches", *player_ids)
        self._live.start(match)
