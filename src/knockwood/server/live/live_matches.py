"""What features ask of the matches in play. The cache and the scheduler do the work."""

from collections.abc import Sequence
from itertools import islice
from typing import Final, NamedTuple

from knockwood.server.live.cache import MatchCache
from knockwood.server.live.journal import Journal
from knockwood.server.live.lease import Lease
from knockwood.server.live.live_match import LiveMatch, MatchContext
from knockwood.server.live.peers import Peers
from knockwood.server.live.player_sockets import PlayerSockets
from knockwood.server.live.scheduler import Scheduler
from knockwood.server.live.strain import Strain
from knockwood.server.matches.kinds import Kinds
from knockwood.server.matches.stored_matches import StoredMatch
from knockwood.server.matches.turns import OnTurn
from knockwood.server.runtime.refusals import UnavailableError
from knockwood.server.runtime.tasks import Tasks
from knockwood.server.store.database import Database
from knockwood.table.pace import Pace, is_slow

ALWAYS_ROOM_FOR: Final = 100
"""If a node is slow with fewer matches than this, turning one away would not help."""
_FULL_RETRY_SECONDS: Final = 30


class Census(NamedTuple):
    matches: int
    sockets: int
    commands: int
    """Committed by this node since it started."""


class LiveMatches:
    def __init__(
        self,
        most_matches: int,
        database: Database,
        kinds: Kinds,
        tasks: Tasks,
        peers: Peers,
        on_turn: Sequence[OnTurn],
    ) -> None:
        self._most_matches = most_matches
        self.strain = Strain()
        self._journal = Journal(database, tasks, on_turn, self.strain)
        self.peers = peers
        self.lease = Lease()
        self.sockets = PlayerSockets()
        self._ended: set[LiveMatch] = set()
        context = MatchContext(database, self._journal, self.lease, peers, self._changed)
        self.cache = MatchCache(context, kinds, tasks)
        self.scheduler = Scheduler(self.cache, self.lease, tasks, self.strain)
        tasks.spawn(self.strain.watch())

    def census(self) -> Census:
        return Census(len(self.cache.loaded), self.cache.holds.total(), self._journal.committed)

    @property
    def full(self) -> bool:
        loaded = self.cache.loaded.values()
        most = (
            min(self._most_matches, ALWAYS_ROOM_FOR) if self.strain.strained else self._most_matches
        )
        if self.lease.draining:
            return True
        tables = (live for live in loaded if live.takes_a_table)
        return len(loaded) >= most and any(islice(tables, most - 1, None))

    def check_capacity(self, pace: Pace = "none") -> None:
        """Call before starting a match. Slow ones, and those in play, are never turned away."""
        if not is_slow(pace) and self.full:
            message = "Every table is taken just now. Please try again in a minute."
            raise UnavailableError("server.full", message, _FULL_RETRY_SECONDS)

    def start(self, stored: StoredMatch) -> None:
        """Run a new match's clock, whether or not its players turn up.

        Among several nodes, that falls to the first that a player reaches, or else to the sweep.
        """
        if self.peers.alone and stored.setup.time_control:
            self.scheduler.take([self.cache.add(stored).id])

    async def resign(self, match_id: str, seat: int) -> None:
        async with self.cache.hold(match_id) as live:
            if not live.table.ending:
                await live.submit(seat, "resign")

    def disconnect(self, player_id: str) -> None:
        """Close the player's sockets on every node."""
        self.sockets.close(player_id)
        self.peers.disconnected(player_id)

    def reseat(self, player_id: str) -> None:
        """Show the player's new name or avatar at their tables, on every node."""
        self.reseat_here({player_id})
        self.peers.reseated(player_id)

    def reseat_here(self, player_ids: set[str]) -> None:
        """A match that nobody is watching reads its seats again when someone comes."""
        for live in self.cache.loaded.values():
            audience = live.audience
            if audience.watchers and any(each.player_id in player_ids for each in audience.seated):
                self.scheduler.run(live.refresh())

    def refresh_slow_matches(self) -> None:
        """Show those who are looking that their deadlines have been put off."""
        for live in self.cache.loaded.values():
            if live.stored.setup.slow:
                self.scheduler.run(live.refresh())

    def take_ended(self) -> set[LiveMatch]:
        """The matches that have ended since the last call. They may have left the cache."""
        ended, self._ended = self._ended, set()
        return ended

    def _changed(self, live: LiveMatch) -> None:
        table = live.table
        if table.ending and table.last and table.last.at >= live.loaded_at:
            self._ended.add(live)
        self.scheduler.plan(live)
