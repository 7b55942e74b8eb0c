"""A server's life: it opens its database, starts its background work, and stops both."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI

from knockwood.server.app import create_app
from knockwood.server.chat.spectators import SPECTATOR_CHECK_SECONDS, drop_blocked_spectators
from knockwood.server.lobby.matchmaker import ROUND_SECONDS, make_matches
from knockwood.server.nodes.only_node import OnlyNode
from knockwood.server.nodes.shared_node import SharedNode
from knockwood.server.operating.upkeep import start_upkeep
from knockwood.server.settings import Settings
from knockwood.server.site import Site
from knockwood.server.store.opening import naming_failure, open_database
from knockwood.server.tasks import Tasks
from knockwood.server.web.rate_limits import RateLimits


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[FastAPI]:
    """The app, with its database open and its clocks and matchmaker going."""
    url, data_dir = settings.database_url, settings.data_dir
    async with open_database(url, data_dir, settings.lease_seconds) as database:
        tasks = Tasks()
        node = (SharedNode if database.direct else OnlyNode)(settings, database, tasks)
        site = Site(settings, database, node.live, RateLimits())
        app = create_app(settings)
        app.state.site = site
        try:
            with naming_failure():
                await node.start()
            tasks.every(ROUND_SECONDS, partial(make_matches, site))
            tasks.every(SPECTATOR_CHECK_SECONDS, partial(drop_blocked_spectators, site))
            start_upkeep(site, tasks)
            yield app
        finally:
            await tasks.stop()
            await node.leave()
