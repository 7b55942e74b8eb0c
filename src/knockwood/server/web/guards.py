"""Checks that every request passes before it reaches a route."""

from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from knockwood.server.web.errors import RefusalError

MOST_BODY_BYTES: Final = 256 * 1024


class SameOrigin:
    """Refuses writes and sockets that another site's page started, with our cookie on them."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = public_url and urlsplit(public_url).netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reads = scope["type"] == "lifespan" or scope.get("method") in ("GET", "HEAD", "OPTIONS")
        if reads or self._is_ours(Headers(scope=scope)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = RefusalError(403, "request.origin", "This request came from another site.")
            await refusal.response()(scope, receive, send)

    def _is_ours(self, headers: Headers) -> bool:
        # Browsers always send Origin here. Other programs need not, and hold no one else's cookie.
        origin = headers.get("origin")
        ours = (headers.get("host", "").lower(), self._public_host)
        return origin is None or origin.lower().partition("://")[2] in filter(None, ours)


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MOST_BODY_BYTES:
                raise HTTPException(
                    413, f"A request may hold {MOST_BODY_BYTES // 1024} KiB at most"
                )
            return message

        await self._app(scope, counted if scope["type"] == "http" else receive, send)
