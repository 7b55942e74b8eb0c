"""The site's ranked matches, with nothing about who played them or when."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import BinaryIO, Final

from sqlalchemy import select

from knockwood.server.archives.jobs import anonymous_entry
from knockwood.server.archives.zip_stream import Entry, zipped
from knockwood.server.ranked.kind import RANKED
from knockwood.server.review.jobs import FinishedMatch
from knockwood.server.review.stored_records import finished_match
from knockwood.server.store.opening import open_snapshot
from knockwood.server.store.tables import seats

_SEATS_PER_PAGE: Final = 200


async def export_ranked(url: str | None, data_dir: Path, archive: BinaryIO) -> int:
    """Returns how many matches it wrote. The database may be in use."""
    count = 0

    async def entries() -> AsyncIterator[Entry]:
        nonlocal count
        last = ""
        while page := await _page(url, data_dir, after=last):
            for match in page:
                count += 1
                yield anonymous_entry(match, count)
            last = page[-1].setup.id

    async for piece in zipped(entries()):
        archive.write(piece)
    return count


async def _page(url: str | None, data_dir: Path, after: str) -> list[FinishedMatch]:
    """Each in a snapshot of its own, since one that lasted for hours would bloat the database."""
    query = (
        select(seats)
        .where(seats.c.kind == RANKED.name, seats.c.seat == 0, seats.c.won.is_not(None))
        .where(seats.c.match_id > after)
        # Ids are random, so this order does not tell when a match was played.
        .order_by(seats.c.match_id)
        .limit(_SEATS_PER_PAGE)
    )
    async with open_snapshot(url, data_dir) as connection:
        return [
            await finished_match(connection, {RANKED.name: RANKED}, seat)
            for seat in await connection.execute(query)
        ]
