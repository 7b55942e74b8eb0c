"""Puts the routes together."""

from functools import cache
from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI
from starlette.middleware import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from knockwood.server import catalogue
from knockwood.server.accounts import account_routes, session_routes
from knockwood.server.chat import routes as chat_routes
from knockwood.server.coins import routes as coin_routes
from knockwood.server.lobby import routes as lobby_routes
from knockwood.server.offline import routes as offline_routes
from knockwood.server.operating import metrics, probes
from knockwood.server.operating.observing import ObserveRequests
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
from knockwood.server.web.guards import AddressLimit, OurCookiesOnly, SameOrigin, SizeLimit
from knockwood.server.web.openapi import describe_socket
from knockwood.server.web.request_turns import in_turn
from knockwood.server.web.security_headers import SecurityHeaders

_FEATURES = (
    session_routes,
    account_routes,
    catalogue,
    play_routes,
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
    counts = metrics.RequestCounts()
    app = FastAPI(
        title="Knockwood",
        version=version("knockwood"),
        openapi_url="/api/openapi.json",
        # FastAPI's own documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        separate_input_output_schemas=False,
        middleware=_middleware(settings, counts),
    )
    app.state.request_counts = counts
    app.router.routes += _router().routes
    app.mount("/", ClientFiles(settings.client_dir))
    answer_errors(app)
    describe_socket(app)
    return app


@cache
def _router() -> APIRouter:
    """Shared by every app in a process, since preparing the routes takes half a second."""
    refusals = {"model": Problem, "description": "Refused, with the cause."}
    # Every route asks who is calling, since that is what counts a request toward its limits.
    api = APIRouter(
        dependencies=[Depends(in_turn, scope="function")],
        responses={"4XX": refusals, 503: refusals},
    )
    for feature in _FEATURES:
        api.include_router(feature.router)
    whole = APIRouter(generate_unique_id_function=lambda route: route.name)
    for router in api, socket.router:
        whole.include_router(router, prefix="/api/v1")
    for router in room_routes.links, probes.router, metrics.router:
        whole.include_router(router)
    return whole


def _middleware(settings: Settings, counts: metrics.RequestCounts) -> list[Middleware]:
    """The outermost first."""
    proxies = [str(network) for network in settings.trusted_proxies]
    # A listener on :: sees each IPv4 address in IPv6's form.
    proxies += [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in settings.trusted_proxies
        if network.version == 4
    ]
    return [
        Middleware(ProxyHeadersMiddleware, trusted_hosts=proxies),
        Middleware(SecurityHeaders),
        Middleware(ObserveRequests, counts=counts),
        Middleware(AddressLimit),
        Middleware(SameOrigin, public_url=settings.public_url),
        Middleware(SizeLimit),
        Middleware(OurCookiesOnly),
    ]
