"""A server's life: it opens its database, starts its background work, and stops both."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI

from knockwood.server.app import create_app
from knockwood.server.lobby.matchmaker import ROUND_SECONDS, make_matches
from knockwood.server.operating.upkeep import start_upkeep
from knockwood.server.play.live_matches import LiveMatches
from knockwood.server.settings import Settings
from knockwood.server.site import Site
from knockwood.server.store.database import open_database
from knockwood.server.tasks import Tasks
from knockwood.server.web.rate_limits import RateLimits


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[FastAPI]:
    """The app, with its database open and its clocks and matchmaker going."""
    async with open_database(settings.database_url, settings.data_dir) as database:
        tasks = Tasks()
        site = Site(settings, database, LiveMatches(database, tasks), RateLimits())
        app = create_app(settings)
        app.state.site = site
        try:
            await site.live.resume_clocks()
            tasks.every(ROUND_SECONDS, partial(make_matches, site))
            start_upkeep(site, tasks)
            yield app
        finally:
            await tasks.stop()
