"""Joining a queue, leaving it, and asking how the search stands."""

from dataclasses import dataclass
from typing import Literal

from knockwood.server.coins.ledger import lock_wallet
from knockwood.server.lobby import searches
from knockwood.server.lobby.cooling_off import check_not_barred
from knockwood.server.lobby.queues import Queue, queue_of
from knockwood.server.matches.seats import exclusive_match
from knockwood.server.ratings.rating_store import Pool
from knockwood.server.runtime.clock import SECOND, now
from knockwood.server.runtime.refusals import ConflictError
from knockwood.server.site import Site
from knockwood.server.store.database import Connection


@dataclass
class SearchStatus:
    """A ranked search has a `pool`, and a stake search a `stake`.

    `waited` and `bot_in` are milliseconds. `bot_in` is null when waiting for people only.
    `capped` says that someone is waiting at the same fee, but a win would take one of you past the
    day's limit from the other.
    """

    state: Literal["idle", "searching", "matched"]
    match: str | None = None
    pool: Pool | None = None
    stake: int = 0
    waited: int = 0
    bot_in: int | None = None
    bot_offered: bool = False
    capped: bool = False


class Lobby:
    def __init__(self, site: Site) -> None:
        self.still_searching: set[str] = set()
        """Who has shown, by asking or on a socket, that they are there since the last round."""
        self._database = site.database
        self._live = site.live
        self._bot_wait = site.settings.bot_wait
        self._queues = site.registry.every(Queue)

    async def join(
        self, queue: Queue, player_id: str, pool: str, people_only: bool, stake: int = 0
    ) -> SearchStatus:
        """Replace any search that the player has. A player in a match gets that match."""
        async with self._database.write() as connection:
            await lock_wallet(connection, player_id)
            await queue.check_entry(connection, player_id, stake)
            # The lock waits for a matchmaker that is taking the search, so its match is seen.
            old = await searches.find_search(connection, player_id, lock=True)
            if match_id := await exclusive_match(connection, player_id):
                return SearchStatus("matched", match_id)
            await check_not_barred(connection, player_id, [each.kind for each in self._queues])
            self._live.check_capacity()
            await searches.enqueue(connection, player_id, pool, people_only, stake, old)
            return await self._status(connection, player_id)

    async def poll(self, player_id: str, present: bool) -> SearchStatus:
        """Asking also shows that the player is `present`, which the matchmaker will record."""
        async with self._database.look_up() as connection:
            return await self._status(connection, player_id, present)

    async def leave(self, player_id: str) -> SearchStatus:
        async with self._database.write() as connection:
            await searches.dequeue(connection, player_id)
            return await self._status(connection, player_id)

    async def accept_bot(self, player_id: str) -> SearchStatus:
        async with self._database.write() as connection:
            status = await self._status(connection, player_id)
            if status.state == "matched":
                return status
            if not status.bot_offered:
                raise ConflictError("stake.no_offer", "No bot is on offer for your search.")
            await searches.set_people_only(connection, player_id, False)
            return await self._status(connection, player_id)

    async def _status(
        self, connection: Connection, player_id: str, present: bool = True
    ) -> SearchStatus:
        row = await searches.find_search(connection, player_id)
        # Asked second, so that a search which has just become a match is never reported as idle.
        if match_id := await exclusive_match(connection, player_id):
            return SearchStatus("matched", match_id)
        if row is None:
            return SearchStatus("idle")
        if present and now() - row.polled_at > SECOND // 2:
            self.still_searching.add(player_id)
        search = searches.search_from(row)
        waited = now() - search.started_at
        bot_in = max(0, self._bot_wait - waited)
        return SearchStatus(
            "searching",
            pool=None if search.stake else row.pool,
            stake=search.stake,
            waited=waited,
            bot_in=None if search.people_only else bot_in,
            bot_offered=bool(search.stake) and search.people_only and not bot_in,
            capped=await queue_of(self._queues, search).is_held_back(connection, search),
        )
