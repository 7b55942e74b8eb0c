"""One open socket on a match."""

from knockwood.server.live.wire import ServerMessage, encode
from knockwood.server.runtime.line import Line


class Watcher:
    __slots__ = "_seating", "line", "player_id", "seat", "token_hash"

    def __init__(self, player_id: str, token_hash: str, line: Line) -> None:
        self.player_id = player_id
        self.token_hash = token_hash
        self.line = line
        self.seat: int | None = None
        self._seating = b""

    def send(self, message: ServerMessage) -> None:
        self.line.send(encode(message))

    def show_seating(self, text: bytes) -> None:
        """Only a change is sent."""
        if text != self._seating:
            self._seating = text
            self.line.send(text)

    def close(self) -> None:
        self.line.close()
