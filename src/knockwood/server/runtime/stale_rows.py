"""Rows that nobody will come back for, and clearing them away. Every node does this at once."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Final

from sqlalchemy import Select, select

from knockwood.server.runtime.logs import facts
from knockwood.server.store.database import Connection, Database

log = logging.getLogger(__name__)

# Few enough that moves, which share SQLite's one writer, hardly wait.
_PER_TRANSACTION: Final = 20
_PER_ROUND: Final = 20_000


@dataclass(frozen=True)
class StaleRows:
    name: str
    keys: Callable[[], Select[str]]
    remove: Callable[[Connection, Sequence[str]], Awaitable[None]]

    async def clear(self, database: Database) -> None:
        stale = self.keys()
        async with database.read() as connection:
            keys = (await connection.scalars(stale.limit(_PER_ROUND))).all()
        removed = 0
        for start in range(0, len(keys), _PER_TRANSACTION):
            async with database.write() as connection:
                claimed = await _claim(connection, stale, keys[start : start + _PER_TRANSACTION])
                await self.remove(connection, claimed)
            removed += len(claimed)
        if removed:
            log.info("Cleared away", extra=facts(kind=self.name, count=removed))


async def _claim(connection: Connection, stale: Select[str], keys: Sequence[str]) -> Sequence[str]:
    """Those that are still stale, and that no other node or request is using."""
    (key,) = stale.selected_columns
    free = select(key).where(key.in_(keys)).with_for_update(skip_locked=True)
    locked = (await connection.scalars(free)).all()
    # Asked again under the lock, since a guest may have come back in the meantime.
    return (await connection.scalars(stale.where(key.in_(locked)))).all()
