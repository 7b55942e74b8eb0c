"""The running server's shared parts, as routes receive them."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from knockwood.server.play.live_matches import LiveMatches
from knockwood.server.settings import Settings
from knockwood.server.store.database import Database
from knockwood.server.web.addresses import address_of
from knockwood.server.web.rate_limits import RateLimits


@dataclass(frozen=True)
class Site:
    settings: Settings
    database: Database
    live: LiveMatches
    limits: RateLimits
    still_searching: set[str] = field(default_factory=set)
    """Who has asked about their search since the matchmaker's last round."""


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


ThisSite = Annotated[Site, Depends(_site)]
Address = Annotated[str, Depends(_address)]
