"""Reviews a player's recent matches in the background, but only once they ask to see the result."""

import logging
from dataclasses import dataclass
from typing import Final

from knockwood.coach.mistakes import Mistake
from knockwood.game.errors import KnockwoodError
from knockwood.server.progress import review_store
from knockwood.server.progress.jobs import Findings, findings_in
from knockwood.server.progress.summary import Progress, progress_of
from knockwood.server.review.stored_records import finished_match
from knockwood.server.runtime.clock import MINUTE, now
from knockwood.server.runtime.workers import BACKGROUND
from knockwood.server.site import Site
from knockwood.server.store.database import STORE_ERRORS, Connection, Record

log = logging.getLogger(__name__)

MOST_IN_LINE: Final = 200
INTEREST_LASTS: Final = MINUTE


@dataclass
class OwnMistakes:
    """Newest first. The coach has `waiting` more matches to review."""

    waiting: int
    mistakes: list[Mistake]


class Reviewer:
    """One match at a time, with the players in line taking turns.

    The line is only in memory. A client asks again while any match is waiting, which puts its
    player back in line after a restart, a failure or a full line.
    """

    def __init__(self, site: Site) -> None:
        self._site = site
        self._asked_at: dict[str, int] = {}

    async def progress(self, player_id: str) -> Progress:
        async with self._site.database.read() as connection:
            waiting = await self._join_line(connection, player_id)
            return progress_of(await review_store.stored_figures(connection, player_id), waiting)

    async def mistakes(self, player_id: str) -> OwnMistakes:
        async with self._site.database.read() as connection:
            waiting = await self._join_line(connection, player_id)
            return OwnMistakes(waiting, await review_store.stored_mistakes(connection, player_id))

    async def _join_line(self, connection: Connection, player_id: str) -> int:
        """How many of their matches are waiting."""
        waiting = len(await review_store.unreviewed(connection, player_id))
        if waiting and (player_id in self._asked_at or len(self._asked_at) < MOST_IN_LINE):
            if not self._asked_at:
                self._site.tasks.spawn(self._work_through())
            self._asked_at[player_id] = now()
        return waiting

    async def _work_through(self) -> None:
        """Runs for as long as anyone is in line."""
        while self._asked_at:
            player_id, asked_at = next(iter(self._asked_at.items()))
            goes_on = False
            try:
                goes_on = now() - asked_at < INTEREST_LASTS and await self._review_one(player_id)
            except STORE_ERRORS as error:
                log.warning("A review is put off: %r", error)
            except Exception:
                log.exception("A review failed")
            asked_at = self._asked_at.pop(player_id)
            if goes_on:
                self._asked_at[player_id] = asked_at

    async def _review_one(self, player_id: str) -> bool:
        """False if there was none to take."""
        seat = await self._claim_next(player_id)
        if seat is None:
            return False
        database = self._site.database
        try:
            async with database.read() as connection:
                match = await finished_match(connection, self._site.kinds, seat)
            findings = await BACKGROUND.run(player_id, findings_in, match)
        except KnockwoodError:
            # It is too long, say, and would be refused again.
            findings = Findings(None, [])
        async with database.write() as connection:
            await review_store.store_review(connection, seat, findings)
        return True

    async def _claim_next(self, player_id: str) -> Record | None:
        async with self._site.database.read() as connection:
            waiting = await review_store.unreviewed(connection, player_id)
        for seat in waiting:
            async with self._site.database.write() as connection:
                if await review_store.claim(connection, seat):
                    return seat
        return None
