"""What a supervisor and a load balancer ask: is it alive, and should it be sent players?"""

import asyncio
from typing import Final

from fastapi import APIRouter
from sqlalchemy import select

from knockwood.server.site import ThisSite
from knockwood.server.store.database import STORE_ERRORS
from knockwood.server.store.tables import players
from knockwood.server.web.errors import RefusalError, unavailable

router = APIRouter(include_in_schema=False)

_PATIENCE_SECONDS: Final = 2


@router.get("/healthz")
async def healthz() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/readyz")
async def readyz(site: ThisSite) -> dict[str, str]:
    if site.live.draining:
        raise RefusalError(503, "server.draining", "This server is shutting down.")
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), site.database.read() as connection:
            await connection.execute(select(players.c.id).limit(1))
    except STORE_ERRORS:
        raise unavailable() from None
    return {"status": "ready"}
