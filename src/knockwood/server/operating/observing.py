"""Counts and logs each request, and answers for one that failed in our own code."""

import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from knockwood.server.operating.metrics import RequestCounts
from knockwood.server.runtime.logs import facts
from knockwood.server.runtime.refusals import RefusalError
from knockwood.server.web.addresses import address_of
from knockwood.server.web.statuses import response_to

log = logging.getLogger(__name__)


class ObserveRequests:
    def __init__(self, app: ASGIApp, counts: RequestCounts) -> None:
        self._app = app
        self._counts = counts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = time.perf_counter(), 0

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        except Exception:
            log.exception("A request failed", extra=facts(route=_route(scope)))
            if not status:
                fault = RefusalError("server.fault", "Something went wrong on the server.")
                await response_to(fault)(scope, receive, noting_status)
        route, seconds = _route(scope), time.perf_counter() - began
        self._counts.add(route, status, seconds)
        log.info(
            "Answered a request",
            extra=facts(
                route=route, status=status, seconds=round(seconds, 4), address=address_of(scope)
            ),
        )


def _route(scope: Scope) -> str:
    """Its name and never its path, since a room's code or a match's id lets a reader in."""
    return getattr(scope.get("route"), "name", None) or "other"
