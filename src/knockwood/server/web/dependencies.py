"""The parts of the site that a route can ask for."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from knockwood.server.live.live_matches import LiveMatches
from knockwood.server.matches.kinds import Kinds
from knockwood.server.runtime.rate_limits import RateLimits
from knockwood.server.settings import Settings
from knockwood.server.site import Site
from knockwood.server.store.database import Database
from knockwood.server.web.addresses import address_of


def _part(pick: Callable[[Site], object]) -> Any:
    async def picked(connection: HTTPConnection) -> object:
        return pick(connection.app.state.site)

    return Depends(picked)


def provided(service: Callable[[Site], object]) -> Any:
    """For a feature's own service: `Annotated[Rooms, provided(Rooms)]`."""
    return _part(lambda site: site.service(service))


def registered(of_type: type) -> Any:
    """Every value of this type that the features have registered."""
    return _part(lambda site: site.registry.every(of_type))


async def _address(connection: HTTPConnection) -> str:
    return address_of(connection.scope)


async def _site_url(connection: HTTPConnection) -> str:
    site: Site = connection.app.state.site
    return (site.settings.public_url or str(connection.base_url)).rstrip("/")


TheDatabase = Annotated[Database, _part(lambda site: site.database)]
TheKinds = Annotated[Kinds, _part(lambda site: site.kinds)]
TheLimits = Annotated[RateLimits, _part(lambda site: site.limits)]
TheLiveMatches = Annotated[LiveMatches, _part(lambda site: site.live)]
TheSettings = Annotated[Settings, _part(lambda site: site.settings)]
Address = Annotated[str, Depends(_address)]
SiteUrl = Annotated[str, Depends(_site_url)]
"""With no slash at its end."""
