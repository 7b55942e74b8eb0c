"""Whether a load balancer should send this node players."""

import asyncio
from typing import Final

from sqlalchemy import select

from knockwood.server.live.live_matches import LiveMatches
from knockwood.server.runtime.refusals import UnavailableError, unavailable
from knockwood.server.store.database import STORE_ERRORS, Database
from knockwood.server.store.tables import players

_PATIENCE_SECONDS: Final = 2


async def check_ready(database: Database, live: LiveMatches) -> None:
    if live.lease.draining:
        raise UnavailableError("server.draining", "This server is shutting down.")
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), database.read() as connection:
            await connection.execute(select(players.c.id).limit(1))
    except STORE_ERRORS:
        raise unavailable() from None
