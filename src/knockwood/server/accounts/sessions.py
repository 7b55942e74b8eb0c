"""The session cookie. Only its hash is stored, so a copy of the database signs nobody in."""

import hashlib
import secrets
from typing import Annotated, Final

from fastapi import Depends, Request, Response
from sqlalchemy import bindparam, delete, insert, select, update
from starlette.requests import HTTPConnection

from knockwood.server.accounts.players import PLAYER_COLUMNS, Player, player_from
from knockwood.server.moments import DAY, SECOND, now
from knockwood.server.site import ThisSite
from knockwood.server.store.database import Connection, Database
from knockwood.server.store.tables import players, sessions
from knockwood.server.web.addresses import address_of
from knockwood.server.web.errors import RefusalError
from knockwood.server.web.rate_limits import Limit

COOKIE: Final = "knockwood_session"
# The longest that browsers keep a cookie. Each visit renews it.
SESSION_LASTS: Final = 400 * DAY

_OWNER: Final = (
    select(*PLAYER_COLUMNS)
    .join_from(sessions, players)
    .where(sessions.c.token_hash == bindparam("token_hash"), players.c.banned_at.is_(None))
)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


async def start_session(connection: Connection, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    await connection.execute(
        insert(sessions).values(token_hash=hashed(token), player_id=player_id, created_at=now())
    )
    return token


async def renew_session(database: Database, token: str) -> None:
    """Date the session from today, which is how upkeep knows that its player still comes."""
    stale = sessions.c.token_hash == hashed(token), sessions.c.created_at < now() - DAY
    async with database.look_up() as connection:
        due = await connection.scalar(select(sessions.c.player_id).where(*stale))
    if due:
        async with database.write() as connection:
            await connection.execute(update(sessions).where(*stale).values(created_at=now()))


async def end_session(connection: Connection, request: Request) -> None:
    token_hash = hashed(request.cookies.get(COOKIE, ""))
    await connection.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


async def end_all_sessions(connection: Connection, player_id: str) -> None:
    await connection.execute(delete(sessions).where(sessions.c.player_id == player_id))


def set_cookie(request: Request, response: Response, token: str) -> None:
    response.set_cookie(
        COOKIE,
        token,
        max_age=SESSION_LASTS // SECOND,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


async def visitor(request: HTTPConnection, site: ThisSite) -> Player | None:
    """Whoever the request's cookie belongs to, if anyone."""
    row = None
    if token := request.cookies.get(COOKIE):
        async with site.database.look_up() as connection:
            row = (await connection.execute(_OWNER, {"token_hash": hashed(token)})).first()
    if row is None:
        site.limits.spend(Limit.SIGNED_OUT_PER_ADDRESS, address_of(request.scope))
        return None
    site.limits.spend(Limit.REQUESTS_PER_PLAYER, row.id)
    return player_from(row)


async def _visitor_told(request: Request, response: Response, site: ThisSite) -> Player | None:
    """A route that is open to all says when it took the caller for nobody, and so showed less."""
    player = await visitor(request, site)
    if player is None:
        response.headers["Signed-Out"] = "true"
    return player


Visitor = Annotated[Player | None, Depends(_visitor_told)]


def signed_out() -> RefusalError:
    return RefusalError(401, "session.missing", "You are signed out. Sign in to continue.")


async def required(player: Visitor) -> Player:
    if player is None:
        raise signed_out()
    return player


Me = Annotated[Player, Depends(required)]
