"""Wiring: the list of features, the routes that they add up to, and a server's start and stop."""

from functools import cache
from importlib.metadata import version
from typing import Final

from fastapi import APIRouter, Depends, FastAPI
from starlette.middleware import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from knockwood.server.app.features import FEATURES
from knockwood.server.app.openapi import serve_document
from knockwood.server.app.route_index import Entry, RouteIndex, entries_of
from knockwood.server.matches.kinds import kinds_in
from knockwood.server.operating import metrics
from knockwood.server.operating.observing import ObserveRequests
from knockwood.server.runtime.registry import Registry
from knockwood.server.settings import Settings
from knockwood.server.web.client_files import ClientFiles
from knockwood.server.web.errors import Problem, answer_errors
from knockwood.server.web.guards import AddressLimit, OurCookiesOnly, SameOrigin, SizeLimit
from knockwood.server.web.mounts import Pages, Sockets
from knockwood.server.web.security_headers import SecurityHeaders
from knockwood.server.web.visitors import admit

REGISTRY: Final = Registry(FEATURES)


def create_app(settings: Settings, registry: Registry = REGISTRY) -> FastAPI:
    """The routes alone. They work while `running` has given them a site."""
    counts = metrics.RequestCounts()
    app = FastAPI(
        title="Knockwood",
        version=version("knockwood"),
        # Also turns off FastAPI's documentation pages, which load scripts from another site.
        openapi_url=None,
        separate_input_output_schemas=False,
        middleware=_middleware(settings, counts),
    )
    app.state.request_counts = counts
    shared = _routes(registry)
    app.router.routes += [route for _, route in shared]
    serve_document(app, list(kinds_in(registry)))
    app.mount("/", ClientFiles(settings.client_dir))
    app.router.middleware_stack = RouteIndex(shared + entries_of(app.router.routes[len(shared) :]))
    answer_errors(app)
    return app


@cache
def _routes(registry: Registry) -> list[Entry]:
    """Shared by every app in a process, since preparing the routes takes half a second."""
    refusals = {"model": Problem, "description": "Refused, with the cause."}
    whole = APIRouter(generate_unique_id_function=lambda route: route.name)
    for router in registry.every(APIRouter):
        whole.include_router(
            router,
            prefix="/api/v1",
            # Every route asks who is calling, since that counts a request toward its limits.
            dependencies=[Depends(admit, scope="function")],
            responses={"4XX": refusals, 503: refusals},
        )
    for sockets in registry.every(Sockets):
        whole.include_router(sockets.router, prefix="/api/v1")
    for pages in registry.every(Pages):
        whole.include_router(pages.router)
    return entries_of(whole.routes)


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
