"""An open WebSocket, straight on its transport.

Once a socket has been accepted it needs nothing more from the web framework, whose layers would
cost as much CPU as a move does, and most of an idle socket's memory.
"""

import asyncio
from collections.abc import Callable
from typing import Final

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from knockwood.server.runtime.frames import WHOLE_PONG, WHOLE_TEXT, lone_payload, text_frame

MOST_MESSAGE_BYTES: Final = 8 * 1024
MOST_UNREAD_MESSAGES: Final = 2000
MOST_OTHER_FRAMES: Final = 200
"""Pings, pongs and fragments, in a window."""
MOST_UNSENT_BYTES: Final = 256 * 1024

_WINDOW_SECONDS: Final = 10
_ANSWER_SECONDS: Final = 10
# One read can hold tens of thousands of tiny frames, so the limits are checked between slices.
_SLICE_BYTES: Final = 2048
_PAUSE_AT_UNREAD: Final = 8
_MESSAGES: Final = Opcode.TEXT, Opcode.BINARY


class Line(asyncio.Protocol):
    """Iterating gives each message until the socket closes. Sending never waits.

    A socket that has said nothing for `quiet_seconds` is pinged, and dropped unless it answers.
    """

    __slots__ = (
        "_between_frames",
        "_fragments",
        "_heard_at",
        "_loop",
        "_on_lost",
        "_other_frames",
        "_quiet_seconds",
        "_reader",
        "_timer",
        "_transport",
        "_unread",
        "_unsent",
        "_websocket",
        "_window_ends",
        "open",
    )

    def __init__(
        self, transport: asyncio.Transport, quiet_seconds: float, on_lost: Callable[["Line"], None]
    ) -> None:
        self.open = True
        self._transport = transport
        self._quiet_seconds = quiet_seconds
        self._on_lost = on_lost
        self._loop = asyncio.get_running_loop()
        self._websocket = ServerProtocol(state=State.OPEN, max_size=MOST_MESSAGE_BYTES)
        self._fragments = self._unsent = b""
        self._between_frames = True
        self._unread: list[bytes] = []
        self._reader: asyncio.Future[None] | None = None
        self._other_frames, self._window_ends = 0, 0.0
        self._heard_at = self._loop.time()
        self._timer = self._loop.call_later(quiet_seconds, self._check_alive)
        transport.set_protocol(self)
        transport.set_write_buffer_limits(MOST_UNSENT_BYTES)

    def __aiter__(self) -> "Line":
        return self

    async def __anext__(self) -> bytes:
        if self._unread:
            # Messages that arrive together would be handled without a pause, so make one.
            await asyncio.sleep(0)
        elif self.open:
            self._reader = self._loop.create_future()
            await self._reader
        if not self._unread:
            raise StopAsyncIteration
        if len(self._unread) == _PAUSE_AT_UNREAD and self.open:
            self._transport.resume_reading()
        return self._unread.pop(0)

    def send(self, text: bytes) -> None:
        """`text` is UTF-8. It leaves once the event loop has done the work that is ready.

        A commit's moves are then all worded first and all sent together, which saves a tenth of
        their CPU, and a socket's messages share a system call.
        """
        if not self._unsent:
            self._loop.call_soon(self._write_unsent)
        self._unsent += text_frame(text)

    def close(self, code: int = CloseCode.TRY_AGAIN_LATER) -> None:
        """Whatever has not been read yet is dropped."""
        self._unread.clear()
        if self.open:
            self._websocket.send_close(code)
            self._flush()
            self._transport.resume_reading()

    def retire(self, within: float) -> None:
        """Called by uvicorn ahead of stopping. A socket cannot be asked to finish."""

    def shutdown(self) -> None:
        """Called by uvicorn when the server stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        self._heard_at = self._loop.time()
        short_cut = self._between_frames and self.open and len(data) <= MOST_MESSAGE_BYTES
        payload = lone_payload(data) if short_cut else None
        if payload is not None and data[0] == WHOLE_TEXT:
            self._unread.append(payload)
        else:
            # After anything but a pong, only the library knows where the next frame begins.
            self._between_frames = payload is not None and data[0] == WHOLE_PONG
            self._parse(data)
        if self._unread:
            self._wake_reader()
            if len(self._unread) >= _PAUSE_AT_UNREAD and self.open:
                self._transport.pause_reading()

    def pause_writing(self) -> None:
        """A slow reader never holds up a table. On reconnecting it gets the whole view again."""
        self._drop()

    def connection_lost(self, error: Exception | None) -> None:
        self.open = False
        self._timer.cancel()
        self._wake_reader()
        # These refer back to their owner, which would then wait for a full collection.
        self._websocket.parser.close()
        self._websocket.parser_exc = None
        self._on_lost(self)

    def _parse(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE_BYTES):
            self._websocket.receive_data(data[start : start + _SLICE_BYTES])
            for frame in self._websocket.events_received():
                assert isinstance(frame, Frame)
                if frame.fin and frame.opcode in _MESSAGES and self.open:
                    self._unread.append(bytes(frame.data))
                else:
                    self._other_frame(frame)
            if self._other_frames > MOST_OTHER_FRAMES or len(self._unread) > MOST_UNREAD_MESSAGES:
                self._drop()
                return
        self._flush()

    def _other_frame(self, frame: Frame) -> None:
        if self._heard_at > self._window_ends:
            self._other_frames, self._window_ends = 0, self._heard_at + _WINDOW_SECONDS
        self._other_frames += 1
        if self.open and frame.opcode in (*_MESSAGES, Opcode.CONT):
            self._fragments += frame.data
            if frame.fin:
                self._unread.append(self._fragments)
                self._fragments = b""

    def _write_unsent(self) -> None:
        frames, self._unsent = self._unsent, b""
        if frames and self.open and not self._transport.is_closing():
            self._transport.write(frames)

    def _flush(self) -> None:
        """Sends the library's own frames: a ping, a pong or a close. Empty data means the end."""
        self._write_unsent()
        for data in self._websocket.data_to_send():
            if not data:
                self._transport.close()
            elif not self._transport.is_closing():
                self._transport.write(data)
        if self.open and self._websocket.state is not State.OPEN:
            self.open = False
            self._wake_reader()
            self._timer.cancel()
            self._timer = self._loop.call_later(_ANSWER_SECONDS, self._drop)

    def _check_alive(self, pinged_at: float = 0) -> None:
        at = self._loop.time()
        if self._heard_at < pinged_at:
            self._drop()
        elif (wait := self._heard_at + self._quiet_seconds - at) > 1:
            self._timer = self._loop.call_later(wait, self._check_alive)
        else:
            self._timer = self._loop.call_later(_ANSWER_SECONDS, self._check_alive, at)
            self._websocket.send_ping(b"")
            self._flush()

    def _drop(self) -> None:
        self.open = False
        self._unread.clear()
        self._transport.abort()

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)
