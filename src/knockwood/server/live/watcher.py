"""One open socket on a match. A slow reader is dropped, and never holds up the table."""

import asyncio
from collections import deque
from typing import Final

from knockwood.server.live.wire import ServerMessage, encode

_MOST_UNSENT: Final = 64
_BACKED_UP: Final = 4


class Watcher:
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id
        self.seat: int | None = None
        self.closed = asyncio.Event()
        self._unsent: deque[str] = deque()
        self._writer: asyncio.Future[None] | None = None
        self._seating = ""

    def send(self, message: ServerMessage) -> None:
        self.send_text(encode(message))

    def send_text(self, text: str) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            # Nothing is lost: on reconnecting it gets the whole view again.
            self.close()
        elif not self.closed.is_set():
            self._unsent.append(text)
            if self._writer and not self._writer.done():
                self._writer.set_result(None)

    def show_seating(self, text: str) -> None:
        """Only a change is sent, and it replaces one that has not gone yet."""
        if text != self._seating:
            if self._unsent and self._unsent[-1] == self._seating:
                self._unsent.pop()
            self._seating = text
            self.send_text(text)

    def close(self) -> None:
        self.closed.set()

    @property
    def backed_up(self) -> bool:
        """Whether several answers have been made without a pause for sending them."""
        return len(self._unsent) >= _BACKED_UP or self.closed.is_set()

    async def next_text(self) -> str:
        if not self._unsent:
            self._writer = asyncio.get_running_loop().create_future()
            await self._writer
        return self._unsent.popleft()
