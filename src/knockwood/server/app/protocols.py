"""uvicorn's protocols, with limits on what is parsed before the app and its guards see any of it.

One read can hold tens of thousands of tiny headers, chunks or requests, and uvicorn handles them
all before it returns to the event loop. No browser comes near these limits.
"""

import asyncio
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from knockwood.server.runtime.line import Line
from knockwood.server.web.sockets import TAKE_LINE

MOST_PIECES: Final = 2000
"""A request's headers and chunks, together."""
MOST_PIPELINED: Final = 32
MOST_HEAD_BYTES: Final = 1024 * 1024


class HttpProtocol(HttpToolsProtocol):
    """An error in a callback gets a 400, and closes the connection."""

    _pieces = 0
    _head_bytes: int | None = None

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None and not self.transport.is_closing():
            self._head_bytes += len(data)
            if self._head_bytes > MOST_HEAD_BYTES:
                self.send_400_response("The request's headers never end.")

    def on_message_begin(self) -> None:
        if len(self.pipeline) >= MOST_PIPELINED:
            raise ValueError("Too many pipelined requests")
        self._pieces = self._head_bytes = 0
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        self._count_piece()
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._count_piece()
        super().on_body(body)

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        # The parser and this object refer to each other, and would wait for a full collection.
        del self.parser

    def _count_piece(self) -> None:
        self._pieces += 1
        if self._pieces > MOST_PIECES:
            raise ValueError("Too many headers or chunks")


class SocketProtocol(WebSocketsSansIOProtocol):
    """It does the handshake, and then offers the socket to its route as a `Line`."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][TAKE_LINE] = self._give_up_line  # type: ignore[assignment]
            # Frames that come early wait for whoever will read them.
            self.transport.pause_reading()

    def start_keepalive(self) -> None:
        """Called when the socket has been accepted."""
        self.transport.resume_reading()
        super().start_keepalive()

    def _give_up_line(self, quiet_seconds: float) -> Line:
        self.stop_keepalive()
        # uvicorn tells each of these when it stops, and waits for them to go.
        connections: set[Any] = self.connections
        line = Line(self.transport, quiet_seconds, connections.discard)
        connections.discard(self)
        connections.add(line)
        self.transport = _GivenUp()
        # The parser and its owner refer to each other, and would wait for a full collection.
        self.conn.parser.close()
        return line


class _GivenUp(asyncio.Transport):
    def close(self) -> None:
        """uvicorn closes its transport when the route returns."""
