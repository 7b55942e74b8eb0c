"""Who a request is from, by its cookie or its bot's token."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from knockwood.server.players.player import Player
from knockwood.server.players.sessions import BOT_TOKEN_PREFIX, SESSION_LASTS, owner_of, signed_out
from knockwood.server.runtime.clock import SECOND
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.runtime.refusals import ForbiddenError, SignedOutError
from knockwood.server.runtime.turns import Turns
from knockwood.server.site import Site
from knockwood.server.site.profile import read_profile
from knockwood.server.web.addresses import address_of

COOKIE: Final = "knockwood_session"
REQUESTS_AT_ONCE: Final = 3
OPEN: Final = "open"
"""The tag of the routes that a stranger may use even when the site is by invitation only."""
FOR_BOTS: Final = "for-bots"
"""The tag of the only routes that a bot account may use."""

_TURNS: Final = Turns(REQUESTS_AT_ONCE)


def token_in(request: HTTPConnection) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    # Any other such header is meant for a proxy in front of us.
    if scheme.lower() == "bearer" and token.startswith(BOT_TOKEN_PREFIX):
        return token
    return request.cookies.get(COOKIE, "")


@dataclass
class SessionCookie:
    request: Request
    response: Response

    def set(self, token: str) -> None:
        secure, seconds = self.request.url.scheme == "https", SESSION_LASTS // SECOND
        self.response.set_cookie(
            COOKIE, token, seconds, httponly=True, samesite="lax", secure=secure
        )

    def clear(self) -> None:
        self.response.delete_cookie(COOKIE)


async def identify(request: HTTPConnection) -> Player | None:
    """Whoever the token belongs to, if anyone. This counts the request toward their limit."""
    site: Site = request.app.state.site
    player = None
    if token := token_in(request):
        async with site.database.look_up() as connection:
            player = await owner_of(connection, token)
    if player:
        site.limits.spend(Limit.REQUESTS_PER_PLAYER, player.id)
    else:
        site.limits.spend(Limit.SIGNED_OUT_PER_ADDRESS, address_of(request.scope))
        if token.startswith(BOT_TOKEN_PREFIX):
            message = "This bot's token does not work. It was revoked, or the bot is banned."
            raise SignedOutError("bot.bad_token", message)
    return player


async def admit(request: Request, response: Response) -> AsyncIterator[None]:
    """Around each route of the API. One player's burst must not fill the database's queue."""
    player = request.state.player = await identify(request)
    if player is None:
        await _check_strangers_welcome(request)
        # A route that is open to all says when it took the caller for nobody, and so showed less.
        response.headers["Signed-Out"] = "true"
    elif player.owner and FOR_BOTS not in request.scope["route"].tags:
        raise ForbiddenError("bot.not_allowed", "A bot account cannot do that.")
    async with _TURNS.of(player.id if player else address_of(request.scope)):
        yield


async def _check_strangers_welcome(request: Request) -> None:
    if OPEN in request.scope["route"].tags:
        return
    site: Site = request.app.state.site
    async with site.database.look_up() as connection:
        if (await read_profile(connection)).by_invitation:
            message = "This site is by invitation only. Sign in to continue."
            raise SignedOutError("session.missing", message, key="site.members_only")


async def _visitor(request: Request) -> Player | None:
    player: Player | None = request.state.player
    return player


async def _me(request: Request) -> Player:
    if player := await _visitor(request):
        return player
    raise signed_out()


async def _cookie(request: Request, response: Response) -> SessionCookie:
    return SessionCookie(request, response)


TheCookie = Annotated[SessionCookie, Depends(_cookie)]
Visitor = Annotated[Player | None, Depends(_visitor)]
Me = Annotated[Player, Depends(_me)]
