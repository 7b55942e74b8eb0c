"""The session cookie. Only its hash is stored, so a copy of the database signs nobody in."""

import hashlib
import secrets
from typing import Annotated, Final

from fastapi import Depends, Request, Response
from sqlalchemy import delete, insert, select
from starlette.requests import HTTPConnection

from knockwood.server.accounts.players import PLAYER_COLUMNS, Player, player_from
from knockwood.server.moments import now
from knockwood.server.site import ThisSite
from knockwood.server.store.database import Connection
from knockwood.server.store.tables import players, sessions
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit

COOKIE: Final = "knockwood_session"
# The longest that browsers keep a cookie. Each visit renews it.
_COOKIE_SECONDS: Final = 400 * 24 * 3600


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


async def start_session(connection: Connection, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    await connection.execute(
        insert(sessions).values(token_hash=hashed(token), player_id=player_id, created_at=now())
    )
    return token


async def end_session(connection: Connection, request: Request) -> None:
    token_hash = hashed(request.cookies.get(COOKIE, ""))
    await connection.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


async def end_all_sessions(connection: Connection, player_id: str) -> None:
    await connection.execute(delete(sessions).where(sessions.c.player_id == player_id))


def set_cookie(request: Request, response: Response, token: str) -> None:
    response.set_cookie(
        COOKIE,
        token,
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


async def visitor(request: HTTPConnection, site: ThisSite) -> Player | None:
    """Whoever the request's cookie belongs to, if anyone."""
    token = request.cookies.get(COOKIE)
    if not token:
        return None
    query = select(*PLAYER_COLUMNS).join_from(sessions, players)
    async with site.database.read() as connection:
        found = await connection.execute(query.where(sessions.c.token_hash == hashed(token)))
    row = found.first()
    if row is None:
        return None
    site.limits.spend(Limit.REQUESTS_PER_PLAYER, row.id)
    return player_from(row)


Visitor = Annotated[Player | None, Depends(visitor)]


async def required(player: Visitor) -> Player:
    if player is None:
        raise RefusalError(401, "session.missing", "You are signed out. Reload to continue.")
    return player


Me = Annotated[Player, Depends(required)]
