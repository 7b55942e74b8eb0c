"""The site's ranked matches, with nothing about who played them or when."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import BinaryIO, Final

from sqlalchemy import select

from knockwood.server.archives.jobs import anonymous_entry
from knockwood.server.archives.zip_stream import Entry, zipped
from knockwood.server.operating.backups import new_file
from knockwood.server.ranked.kind import RANKED
from knockwood.server.review.jobs import FinishedMatch
from knockwood.server.review.stored_records import finished_match
from knockwood.server.store.opening import open_snapshot
from knockwood.server.store.tables import seats

_SEATS_PER_PAGE: Final = 200


def export_ranked(url: str | None, data_dir: Path, file: Path) -> int:
    """Returns how many matches it wrote. The database may be in use."""
    with new_file(file) as draft, draft.open("wb") as archive:
        return asyncio.run(_Export(url, data_dir).write_to(archive))


class _Export:
    def __init__(self, url: str | None, data_dir: Path) -> None:
        self._place = url, data_dir
        self._count = 0

    async def write_to(self, archive: BinaryIO) -> int:
        async for piece in zipped(self._entries()):
            archive.write(piece)
        return self._count

    async def _entries(self) -> AsyncIterator[Entry]:
        last = ""
        while page := await self._page(after=last):
            for match in page:
                self._count += 1
                yield anonymous_entry(match, self._count)
            last = page[-1].setup.id

    async def _page(self, after: str) -> list[FinishedMatch]:
        """Each in a snapshot of its own: one that lasted for hours would bloat the database."""
        query = (
            select(seats)
            .where(seats.c.kind == RANKED.name, seats.c.seat == 0, seats.c.won.is_not(None))
            .where(seats.c.match_id > after)
            # Ids are random, so this order does not tell when a match was played.
            .order_by(seats.c.match_id)
            .limit(_SEATS_PER_PAGE)
        )
        async with open_snapshot(*self._place) as connection:
            return [
                await finished_match(connection, {RANKED.name: RANKED}, seat)
                for seat in await connection.execute(query)
            ]
