"""A queue is a value that a kind of match registers, to have the lobby find its opponents."""

from collections.abc import Sequence

from knockwood.server.lobby.pairing import Search
from knockwood.server.matches.kinds import Kind
from knockwood.server.matches.stored_matches import Entrant, StoredMatch
from knockwood.server.settings import Settings
from knockwood.server.store.database import Connection


class Queue:
    kind: Kind

    def holds(self, search: Search) -> bool:
        """Each search is in exactly one queue."""
        raise NotImplementedError

    def bot_for(self, search: Search) -> Entrant:
        """The opponent when nobody comes."""
        raise NotImplementedError

    async def check_entry(self, connection: Connection, player_id: str, stake: int) -> None:
        """Refuse a player who may not join. Their wallet is locked."""

    async def entrant(self, connection: Connection, search: Search) -> Entrant:
        return Entrant(search.player_id)

    async def kept_apart(
        self, connection: Connection, waiting: Sequence[Search]
    ) -> set[frozenset[str]]:
        """Pairs who may not meet here, besides those with a block between them."""
        return set()

    async def is_held_back(self, connection: Connection, search: Search) -> bool:
        """Whether someone is waiting whom `kept_apart` keeps from this player."""
        return False

    async def on_seated(
        self, connection: Connection, match: StoredMatch, entrants: Sequence[Entrant]
    ) -> None:
        """Runs in the transaction that creates the match."""

    def has_expired(self, waited: int, settings: Settings) -> bool:
        return False


def queue_of(queues: Sequence[Queue], search: Search) -> Queue:
    return next(queue for queue in queues if queue.holds(search))
