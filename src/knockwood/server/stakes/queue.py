"""The queue for the stake tables."""

from collections.abc import Sequence
from typing import Final

from knockwood.server.lobby.pairing import Search
from knockwood.server.lobby.queues import Queue
from knockwood.server.lobby.searches import present_among
from knockwood.server.matches.stored_matches import Entrant, StoredMatch
from knockwood.server.settings import Settings
from knockwood.server.stakes import entry
from knockwood.server.stakes.kind import STAKE
from knockwood.server.stakes.pot import fill_pot
from knockwood.server.store.database import Connection


class _StakeQueue(Queue):
    kind = STAKE

    def holds(self, search: Search) -> bool:
        return bool(search.stake)

    def bot_for(self, search: Search) -> Entrant:
        return Entrant(bot=entry.HOUSE_BOT)

    async def check_entry(self, connection: Connection, player_id: str, stake: int) -> None:
        await entry.check_entry(connection, player_id, stake)

    async def kept_apart(
        self, connection: Connection, waiting: Sequence[Search]
    ) -> set[frozenset[str]]:
        return await entry.pairs_at_their_cap(connection, waiting)

    async def is_held_back(self, connection: Connection, search: Search) -> bool:
        # Blocks play no part in the answer, so that it can never give one away.
        met_today = await entry.won_today_by_opponent(connection, search.player_id)
        present = await present_among(connection, list(filter(None, met_today)))
        if not (others := [other for other in present if other.stake == search.stake]):
            return False
        apart = await self.kept_apart(connection, [search, *others])
        return any(frozenset((search.player_id, other.player_id)) in apart for other in others)

    async def on_seated(
        self, connection: Connection, match: StoredMatch, entrants: Sequence[Entrant]
    ) -> None:
        await fill_pot(connection, match, entrants)

    def has_expired(self, waited: int, settings: Settings) -> bool:
        return waited > settings.stake_wait


STAKE_QUEUE: Final = _StakeQueue()
