"""Folds each finished match's commands into one row, to save disk. Every node does this at once."""

import asyncio
from typing import Final

from sqlalchemy import bindparam, delete, insert, select, update

from knockwood.server.matches.folds import FORMAT, pack
from knockwood.server.runtime.clock import MINUTE, now
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.prepared import Prepared
from knockwood.server.store.tables import commands, folds, matches

FOLD_AFTER: Final = 10 * MINUTE
"""By then the players have seen the result, and no statement from before it is still running."""
# Few enough that moves, which share SQLite's one writer, hardly wait.
_COMMANDS_AT_ONCE: Final = 600
_MATCHES_AT_ONCE: Final = 10
_PAUSE_SECONDS: Final = 0.05

_OLDEST: Final = (
    select(matches.c.id)
    .where(matches.c.finished_at <= bindparam("ended_by"), matches.c.folded_at.is_(None))
    .order_by(matches.c.finished_at)
    .limit(1)
    .with_for_update(key_share=True, skip_locked=True)
    .correlate(None)
)
_CLAIM: Final = Prepared(
    update(matches).where(matches.c.id == _OLDEST.scalar_subquery()).returning(matches.c.id)
)
_ITS_OWN: Final = commands.c.match_id == bindparam("match_id")
_READ: Final = Prepared(
    select(*commands.c["seq", "seat", "text", "at", "client_id"])
    .where(_ITS_OWN)
    .order_by(commands.c.seq)
)
_STORE: Final = Prepared(insert(folds))
_REMOVE: Final = Prepared(delete(commands).where(_ITS_OWN))


async def fold_matches(database: Database, ended_by: int) -> None:
    while await fold_some(database, ended_by):  # noqa: ASYNC110
        await asyncio.sleep(_PAUSE_SECONDS)


async def fold_some(database: Database, ended_by: int) -> bool:
    """One transaction, so a crash leaves each match folded or as it was. True if more may wait."""
    done = 0
    async with database.write() as connection:
        for _ in range(_MATCHES_AT_ONCE):
            match_id = await _CLAIM.scalar(connection, ended_by=ended_by, folded_at=now())
            if match_id is None:
                return False
            if (done := done + await _fold(connection, match_id)) >= _COMMANDS_AT_ONCE:
                break
    return True


async def _fold(connection: Connection, match_id: str) -> int:
    rows = await _READ.run(connection, match_id=match_id)
    # A fold has no sequence numbers, so it would hide that a damaged match lacks a row.
    if rows and rows[-1].seq == len(rows):
        packed = pack([row[1:] for row in rows])
        await _STORE.run(connection, match_id=match_id, format=FORMAT, packed=packed)
        await _REMOVE.run(connection, match_id=match_id)
    return len(rows)
