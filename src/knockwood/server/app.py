"""Puts the routes together."""

from importlib.metadata import version

from fastapi import APIRouter, FastAPI

from knockwood.server import catalogue
from knockwood.server.accounts import account_routes, session_routes
from knockwood.server.chat import routes as chat_routes
from knockwood.server.coins import routes as coin_routes
from knockwood.server.lobby import routes as lobby_routes
from knockwood.server.offline import routes as offline_routes
from knockwood.server.play import routes as play_routes
from knockwood.server.play import socket
from knockwood.server.profiles import routes as profile_routes
from knockwood.server.ratings import leaderboard
from knockwood.server.review import coach_routes
from knockwood.server.review import routes as review_routes
from knockwood.server.rooms import routes as room_routes
from knockwood.server.settings import Settings
from knockwood.server.shop import routes as shop_routes
from knockwood.server.stakes import routes as stake_routes
from knockwood.server.web.client_files import ClientFiles
from knockwood.server.web.errors import Problem, answer_errors
from knockwood.server.web.guards import BodyLimit, SameOrigin
from knockwood.server.web.openapi import describe_socket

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
    review_routes,
    coach_routes,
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
