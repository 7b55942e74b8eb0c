"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import APIRouter, FastAPI

from knockwood.server import catalogue
from knockwood.server.accounts import account_routes, session_routes
from knockwood.server.chat import routes as chat_routes
from knockwood.server.coins import routes as coin_routes
from knockwood.server.lobby import routes as lobby_routes
from knockwood.server.lobby.matchmaker import ROUND_SECONDS, make_matches
from knockwood.server.offline import routes as offline_routes
from knockwood.server.play import routes as play_routes
from knockwood.server.play import socket
from knockwood.server.play.live_matches import LiveMatches
from knockwood.server.profiles import routes as profile_routes
from knockwood.server.ratings import leaderboard
from knockwood.server.rooms import routes as room_routes
from knockwood.server.settings import Settings
from knockwood.server.shop import routes as shop_routes
from knockwood.server.site import Site
from knockwood.server.stakes import routes as stake_routes
from knockwood.server.store.database import open_database
from knockwood.server.tasks import Tasks
from knockwood.server.web.client_files import ClientFiles
from knockwood.server.web.errors import Problem, answer_errors
from knockwood.server.web.guards import BodyLimit, SameOrigin
from knockwood.server.web.openapi import describe_socket
from knockwood.server.web.rate_limits import RateLimits

_FEATURES = (
    session_routes,
    account_routes,
    catalogue,
    play_routes,
    socket,
    lobby_routes,
    room_routes,
    chat_routes,
    profile_routes,
    leaderboard,
    coin_routes,
    shop_routes,
    stake_routes,
    offline_routes,
)


def create_app(settings: Settings) -> FastAPI:
    """The routes alone. They work while `running` has given them a site."""
    app = FastAPI(
        title="Knockwood",
        version=version("knockwood"),
        openapi_url="/api/openapi.json",
        # FastAPI's own documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        separate_input_output_schemas=False,
    )
    refusals = {"model": Problem, "description": "Refused, with the cause."}
    api = APIRouter(prefix="/api/v1", responses={"4XX": refusals, 503: refusals})
    for feature in _FEATURES:
        api.include_router(feature.router)
    app.include_router(api)
    app.include_router(room_routes.links)

    @app.get("/healthz", include_in_schema=False)
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    app.mount("/", ClientFiles(settings.client_dir))
    app.add_middleware(BodyLimit)
    app.add_middleware(SameOrigin, public_url=settings.public_url)
    answer_errors(app)
    describe_socket(app)
    return app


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
            yield app
        finally:
            await tasks.stop()
