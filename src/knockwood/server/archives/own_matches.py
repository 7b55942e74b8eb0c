"""A player's finished matches. One is in memory at a time, and no connection is held meanwhile."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Final, TypeVar

from sqlalchemy import ColumnElement, func, select, tuple_

from knockwood.server.archives.jobs import own_entry
from knockwood.server.archives.zip_stream import Entry, zipped
from knockwood.server.review.stored_records import finished_match
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.workers import RECORDS
from knockwood.server.site import Site
from knockwood.server.store.database import Connection, Record
from knockwood.server.store.tables import seats

Answer = TypeVar("Answer")

_SEATS_PER_PAGE: Final = 100


class OwnMatches:
    def __init__(self, site: Site) -> None:
        self._database = site.database
        self._kinds = site.kinds
        self._limits = site.limits

    async def count(self, player_id: str) -> int:
        """Refuses whenever `archive` would."""
        self._limits.check(Limit.DOWNLOADS_PER_PLAYER, player_id)
        async with self._database.read() as connection:
            return await connection.scalar(select(func.count()).where(_played_by(player_id))) or 0

    def archive(self, player_id: str) -> AsyncIterator[bytes]:
        self._limits.spend(Limit.DOWNLOADS_PER_PLAYER, player_id)
        return zipped(self._entries(player_id))

    async def _entries(self, player_id: str) -> AsyncIterator[Entry]:
        last = None
        while page := await self._read(_page, player_id, last):
            for seat in page:
                match = await self._read(finished_match, self._kinds, seat)
                yield await RECORDS.run(player_id, own_entry, match, seat.finished_at)
            last = page[-1]

    async def _read(self, ask: Callable[..., Awaitable[Answer]], *arguments: object) -> Answer:
        async def read() -> Answer:
            async with self._database.read() as connection:
                return await ask(connection, *arguments)

        # A download that is given up must still hand its connection back.
        return await asyncio.shield(read())


async def _page(connection: Connection, player_id: str, after: Record | None) -> list[Record]:
    order = seats.c.finished_at, seats.c.match_id
    query = select(seats).where(_played_by(player_id)).order_by(*order).limit(_SEATS_PER_PAGE)
    if after:
        query = query.where(tuple_(*order) > (after.finished_at, after.match_id))
    return list(await connection.execute(query))


def _played_by(player_id: str) -> ColumnElement[bool]:
    """A match that was aborted has no winner, and no record."""
    return (seats.c.player_id == player_id) & seats.c.won.is_not(None)
