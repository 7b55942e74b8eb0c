"""Keeps one player's burst of requests from filling the database's and the hashers' queues."""

from collections.abc import AsyncIterator
from typing import Final

from fastapi import Request

from knockwood.server.accounts.sessions import Visitor
from knockwood.server.turns import Turns
from knockwood.server.web.addresses import address_of

REQUESTS_AT_ONCE: Final = 3

_TURNS: Final = Turns(REQUESTS_AT_ONCE)


async def in_turn(request: Request, player: Visitor) -> AsyncIterator[None]:
    async with _TURNS.of(player.id if player else address_of(request.scope)):
        yield
