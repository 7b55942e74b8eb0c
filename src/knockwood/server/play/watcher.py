"""One open socket on a match. A slow reader is dropped, and never holds up the table."""

import asyncio
from typing import Final

from knockwood.server.play.wire import ServerMessage, encode

_MOST_UNSENT: Final = 64


class Watcher:
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id
        self.seat: int | None = None
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = False

    def send(self, message: ServerMessage) -> None:
        if self._unsent.qsize() >= _MOST_UNSENT:
            # Nothing is lost: on reconnecting it gets the whole view again.
            self.close()
        elif not self._closed:
            self._unsent.put_nowait(encode(message))

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._unsent.put_nowait(None)

    @property
    def closed(self) -> bool:
        return self._closed

    async def next_text(self) -> str | None:
        """The next message to write, or None when the socket should close."""
        return await self._unsent.get()
